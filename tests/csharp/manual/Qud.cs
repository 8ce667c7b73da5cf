// Stand-ins for the names that docs/csharp.md takes from Caves of Qud, so that its snippet is compiled. They show
// that it uses this library rightly, and nothing about the game.

namespace XRL
{
    public class ModInfo { public string Path; }

    public static class ModManager { public static ModInfo GetMod() => null; }
}

// A mod's code lies inside XRL, where this namespace would hide a type called Rules.
namespace XRL.Rules { public class Stat { } }

namespace XRL.World
{
    public class GameObject
    {
        public int hitpoints, baseHitpoints;
        public T GetPart<T>() where T : IPart => null;
    }

    public class BeginTakeActionEvent { public static readonly int ID = 1; }

    public class SerializationWriter { public void Write(string text) { } }

    public class SerializationReader { public string ReadString() => ""; }

    public class IPart
    {
        public GameObject ParentObject;
        public static void AddPlayerMessage(string text) { }
        public virtual bool WantEvent(int id, int cascade) => false;
        public virtual bool HandleEvent(BeginTakeActionEvent e) => true;
        public virtual void Write(GameObject basis, SerializationWriter writer) { }
        public virtual void Read(GameObject basis, SerializationReader reader) { }
    }
}

namespace XRL.World.Parts { public class Stomach : IPart { public int Water; } }
