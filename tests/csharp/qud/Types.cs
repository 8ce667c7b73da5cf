// Stand-ins for the types that examples/qud-mod takes from Caves of Qud. They show that the mod holds together, and
// nothing about the game. ALL has every name, BARE none that the mod guesses, and LACKING none that only one source
// gives.

using System;
using System.Collections.Generic;
using System.Linq;
using XRL.World.Parts;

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
        public static void Show(string text) => Shown.Add(text);
    }
}

namespace XRL.World
{
    public class EndTurnEvent { public static readonly int ID = 1; }

#if !LACKING
    public class BeginTakeActionEvent { public static readonly int ID = 2; }

    public class EndActionEvent { public static readonly int ID = 3; }
#endif

    [Serializable]
    public class IPart
    {
        public GameObject ParentObject { get; internal set; }
        public virtual bool WantEvent(int ID, int cascade) => false;
        public virtual bool HandleEvent(EndTurnEvent E) => true;
    }

    [Serializable] class Asleep { }

    [Serializable] class Poisoned { }

    [Serializable] class Salved { }

    // What the mod must not change has no public setter, so a mod that wrote it would not compile.
    [Serializable]
    public class GameObject
    {
        internal readonly List<IPart> Parts = new List<IPart>();
        internal readonly HashSet<string> Skills = new HashSet<string>();
        internal readonly List<object> States = new List<object>();
        internal readonly Dictionary<string, int> Stats =
            new Dictionary<string, int> { ["Toughness"] = 16, ["Willpower"] = 16, ["Speed"] = 100 };
        // A game's fraction of an HP need not start where ours does.
        internal int Drams, Energy, Pause, Hundredths = 37;

        public int hitpoints { get; internal set; } = 40;
        public int baseHitpoints { get; internal set; } = 40;
        public int Stat(string name) => Stats.TryGetValue(name, out int value) ? value : 0;
        public int GetFreeDrams(string liquid) => liquid == "water" ? Drams : 0;
        public T GetPart<T>() where T : IPart => Parts.OfType<T>().FirstOrDefault();

        public T RequirePart<T>() where T : IPart, new()
        {
            if (GetPart<T>() == null) Parts.Add(new T { ParentObject = this });
            return GetPart<T>();
        }

#if !LACKING
        public bool HasSkill(string name) => Skills.Contains(name);
        public void RemovePart(IPart part) => Parts.Remove(part);
#endif
#if ALL
        public IEnumerable<object> Effects => States;
#endif
    }
}

namespace XRL.World.Parts
{
    [Serializable] public class Stomach : IPart { public int Water { get; internal set; } = 30000; }

    [Serializable] class Regeneration : IPart { public int Level { get; set; } }

#if ALL
    [Serializable] class Amphibious : IPart { }

    [Serializable] class FattyHump : IPart { }
#endif

    [Serializable]
    public class BodyPart
    {
        static int count;
        internal readonly int Number = ++count;
        internal string Called;
        internal BodyPart From;
        internal bool IsLost;
#if ALL
        public int ID => Number;
        public string Name => Called;
        public BodyPart ParentPart => IsLost ? null : From;
#endif
    }

    [Serializable]
    public class Body : IPart
    {
        internal readonly List<BodyPart> All = new List<BodyPart>(), Lost = new List<BodyPart>();

        public List<BodyPart> GetParts() => All.FindAll(part => !part.IsLost);
#if ALL
        public IEnumerable<object> DismemberedParts =>
            Lost.Count == 0 ? null : Lost.Select(part => new { Part = part, ParentID = part.From?.Number });
#elif !LACKING
        public IEnumerable<object> DismemberedParts => Lost;
#endif
    }
}
