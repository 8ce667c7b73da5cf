// Stand-ins for the types that examples/qud-mod takes from Caves of Qud, in the shapes that public mods rely on. They
// show that the mod holds together, and they show nothing about the real game. Whatever the mod must not change or
// compile in is internal, so a mod that tried to would not compile.

using System;
using System.Collections.Generic;
using System.Text.RegularExpressions;
using XRL.World.Anatomy;

namespace XRL
{
    public class HasCallAfterGameLoadedAttribute : Attribute { }

    public class CallAfterGameLoadedAttribute : Attribute { }

    public class ModInfo { public string Path; }

    public class XRLGame { public long Turns; }

    public static class ModManager
    {
        internal static readonly ModInfo Mod = new ModInfo();
        public static ModInfo GetMod() => Mod;
    }

    public static class DataManager
    {
        internal static string Folder;
        public static string SavePath(string name) => System.IO.Path.Combine(Folder, name);
    }

    public static class The
    {
        public static XRLGame Game { get; } = new XRLGame();
        public static World.GameObject Player { get; internal set; }
    }
}

namespace XRL.Wish
{
    public class HasWishCommandAttribute : Attribute { }

    public class WishCommandAttribute : Attribute { }
}

namespace XRL.UI
{
    public static class Popup
    {
        internal static readonly List<string> Shown = new List<string>();

        // In this markup, & or ^ and the next character set a colour, and a doubled & or ^ stands for itself.
        public static void Show(string text, bool log = true) =>
            Shown.Add(Regex.Replace(text, @"([&^])\1|[&^].", "$1"));
    }
}

namespace ConsoleLib.Console
{
    public static class ColorUtility
    {
        public static string EscapeFormatting(string text) => text.Replace("&", "&&").Replace("^", "^^");
    }
}

namespace XRL.World
{
    public class MinEvent { public int ID { get; internal set; } }

    public class SingletonEvent<T> : MinEvent
    {
        public static new readonly int ID = typeof(T).MetadataToken;

        protected SingletonEvent() => base.ID = ID;
    }

    public class BeginTakeActionEvent : SingletonEvent<BeginTakeActionEvent> { }

    public class EndTurnEvent : SingletonEvent<EndTurnEvent> { }

    [Serializable]
    public class IPart
    {
        public GameObject ParentObject { get; internal set; }
        public virtual bool WantEvent(int ID, int cascade) => false;
        public virtual bool HandleEvent(BeginTakeActionEvent E) => true;
        public virtual bool HandleEvent(EndTurnEvent E) => true;
    }

    [Serializable] public class Effect { }

    [Serializable]
    public class GameObject
    {
        internal readonly List<IPart> Parts = new List<IPart>();
        internal readonly HashSet<string> Skills = new HashSet<string>();
        internal readonly List<Effect> States = new List<Effect>();
        internal readonly Dictionary<string, int> Stats =
            new Dictionary<string, int> { ["Toughness"] = 16, ["Willpower"] = 16, ["Speed"] = 100 };
        // The game's hidden fraction of an HP need not start where ours does.
        internal int Drams, Energy, Pause, Hundredths = 37;

        public int hitpoints { get; internal set; } = 40;
        public int baseHitpoints { get; internal set; } = 40;
        public IEnumerable<Effect> Effects => States;
        public int Stat(string name, int otherwise = 0) => Stats.TryGetValue(name, out int value) ? value : otherwise;
        public int GetFreeDrams(string liquid) => liquid == "water" ? Drams : 0;
        public bool HasSkill(string name) => Skills.Contains(name);
        public T GetPart<T>() where T : IPart => (T)Parts.Find(part => part.GetType() == typeof(T));
        public void RemovePart(IPart part, bool quietly = false) => Parts.Remove(part);

        public T RequirePart<T>() where T : IPart, new()
        {
            if (GetPart<T>() == null) Parts.Add(new T { ParentObject = this });
            return GetPart<T>();
        }
    }
}

namespace XRL.World.Effects
{
    [Serializable] public class Asleep : Effect { }

    [Serializable] public class Frozen : Effect { }

    [Serializable] class Poisoned : Effect { }

    [Serializable] class Salved : Effect { }
}

namespace XRL.World.Anatomy
{
    [Serializable]
    public class BodyPart
    {
        static int count;
        // The true parent. The game may clear ParentPart while the part is lost.
        internal BodyPart From;
        internal bool IsLost;

        public int ID { get; } = ++count;
        public string Name { get; internal set; }
        public BodyPart ParentPart { get; internal set; }
    }
}

namespace XRL.World.Parts
{
    [Serializable] public class Stomach : IPart { public int Water { get; internal set; } = 30000; }

    [Serializable]
    public class Body : IPart
    {
        internal readonly List<BodyPart> All = new List<BodyPart>();

        [Serializable] public class DismemberedPart { public BodyPart Part { get; internal set; } }

        // This is null until a part is lost.
        public List<DismemberedPart> DismemberedParts { get; internal set; }
        public List<BodyPart> GetParts() => All.FindAll(part => !part.IsLost);
    }

    [Serializable] class LossWithId : Body.DismemberedPart { public int ParentID; }
}

namespace XRL.World.Parts.Mutation
{
    [Serializable] public class Regeneration : IPart { public int Level { get; internal set; } }
}

// The mod looks these two up by name. With MOVED defined, they are not where it looks.
#if MOVED
namespace XRL.World.Parts
#else
namespace XRL.World.Parts.Mutation
#endif
{
    [Serializable] class Amphibious : IPart { }

    [Serializable] class FattyHump : IPart { }
}
