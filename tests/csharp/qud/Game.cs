using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.Serialization;
using System.Runtime.Serialization.Formatters.Binary;
using XRL;
using XRL.UI;
using XRL.Wish;
using XRL.World;
using XRL.World.Parts;

/// <summary>One launch of a stand-in game. It plays the overhaul rules by arithmetic of its own, with its own
/// dice.</summary>
sealed class Game : SerializationBinder
{
    const int BeginAction = 2, EndAction = 3;
    static int launches;
    readonly Assembly mod;
    readonly Random dice = new Random(1);

    // Nobody knows whether the game's own thirst and healing come before a mod hears of the action or the turn.
    public bool ThirstFirst, HealFirst;

    // The rules, for planting differences.
    public Func<int, int> Loss = loss => loss, Rate = rate => rate;
    public int Dram = 10000, Pause = 5;
    public bool PausesMutants;

    public Game(byte[] compiled, string modFolder)
    {
        mod = Assembly.Load(compiled);
        ModManager.Mod.Path = modFolder;
        DataManager.Folder = Directory.CreateDirectory($"saves é {++launches}").FullName;
        The.Game.Turns = 0;
        The.Player = new GameObject();
        You.RequirePart<Stomach>();
        Grow("face", Grow("head", null));
        foreach (string side in new[] { "right", "left" }) Grow(side + " hand", Grow(side + " arm", null));
        Popup.Shown.Clear();
    }

    public GameObject You => The.Player;

    public Body Body => You.RequirePart<Body>();

    public int Water
    {
        get => You.GetPart<Stomach>().Water;
        set => You.GetPart<Stomach>().Water = Math.Max(0, value);
    }

    public int Regeneration
    {
        get => You.GetPart<Regeneration>()?.Level ?? 0;
        set => You.RequirePart<Regeneration>().Level = value;
    }

    /// <summary>Makes a wish, which must show one message, and returns that.</summary>
    public string Wish(string name)
    {
        int before = Popup.Shown.Count;
        Methods<HasWishCommandAttribute, WishCommandAttribute>()
            .Single(method => method.Name == name).Invoke(null, null);
        return Popup.Shown.Skip(before).Single();
    }

    public byte[] Save()
    {
        var bytes = new MemoryStream();
        new BinaryFormatter().Serialize(bytes, Tuple.Create(The.Game.Turns, You));
        return bytes.ToArray();
    }

    public void Load(byte[] save)
    {
        var formatter = new BinaryFormatter { Binder = this };
        (The.Game.Turns, The.Player) = (Tuple<long, GameObject>)formatter.Deserialize(new MemoryStream(save));
        foreach (var method in Methods<HasCallAfterGameLoadedAttribute, CallAfterGameLoadedAttribute>())
            method.Invoke(null, null);
    }

    public override Type BindToType(string assembly, string name) =>
        assembly == mod.FullName ? mod.GetType(name) : null;

    /// <summary>Plays turns. The player does `deed` in each action, and the world does `world` before each turn
    /// ends.</summary>
    public void Play(int turns, Action deed = null, Action world = null)
    {
        for (int turn = 0; turn < turns; turn++)
        {
            for (You.Energy += 10 * You.Stat("Speed"); You.Energy >= 1000; You.Energy -= 1000)
            {
                Around(BeginAction, ThirstFirst, Thirst);
                deed?.Invoke();
                Around(EndAction, true, () => { });
            }
            world?.Invoke();
            Around(EndTurnEvent.ID, HealFirst, Heal);
            The.Game.Turns++;
        }
    }

    public void Wound(int hp)
    {
        You.hitpoints -= hp;
        You.Pause = Pause;
    }

    public void Cure(int hp)
    {
        if (You.hitpoints > 0) You.hitpoints = Math.Min(You.hitpoints + hp, You.baseHitpoints);
    }

    public void Drink(int water) => Water = Water + water > 50000 ? dice.Next(20000, 30001) : Water + water;

    public BodyPart Grow(string name, BodyPart from)
    {
        Body.All.Add(new BodyPart { Called = name, From = from });
        return Body.All.Last();
    }

    public BodyPart Part(string name) => Body.All.Find(part => part.Called == name);

    // Children first, which is not our order.
    public void Sever(BodyPart part)
    {
        foreach (BodyPart child in Body.GetParts().Where(child => child.From == part)) Sever(child);
        part.IsLost = true;
        Body.Lost.Add(part);
    }

    MethodInfo[] Methods<TClass, TMethod>() => mod.GetTypes().Where(type => type.IsDefined(typeof(TClass)))
        .SelectMany(type => type.GetMethods()).Where(method => method.IsDefined(typeof(TMethod))).ToArray();

    // Asks twice, as a game may: whether anyone wants the event, and then who.
    void Around(int id, bool ruleFirst, Action rule)
    {
        if (ruleFirst && You.hitpoints > 0) rule();
        _ = You.Parts.Any(part => part.WantEvent(id, 0));
        foreach (IPart part in You.Parts)
            if (part.WantEvent(id, 0) && id == EndTurnEvent.ID) part.HandleEvent(new EndTurnEvent());
        if (!ruleFirst && You.hitpoints > 0) rule();
    }

    bool Has(string part) => You.Parts.Exists(one => one.GetType().Name == part);

    int Modifier(string stat) => (int)Math.Floor((You.Stat(stat) - 16) / 2.0);

    void Thirst()
    {
        if (You.States.OfType<Asleep>().Any()) return;
        int loss = You.Stat("Speed") / (Has("Amphibious") ? 3 : 5);
        if (You.Skills.Contains("Discipline_FastingWay")) loss /= 2;
        if (You.Skills.Contains("Discipline_MindOverBody")) loss /= 6;
        Water -= Loss(Has("FattyHump") ? 1 : loss);
        if (Water <= 20000 && You.Drams > 0)
        {
            You.Drams--;
            Water += Dram;
        }
        int sides = Math.Max(1, Modifier("Toughness"));
        if (Water == 0 && Enumerable.Range(0, 3).All(_ => dice.Next(sides) == 0)) You.hitpoints -= 2;
    }

    void Heal()
    {
        bool paused = You.Pause > 0 && (Regeneration == 0 || PausesMutants);
        if (You.Pause > 0) You.Pause--;
        int rate = Math.Max(0, 20 + 2 * (Modifier("Toughness") + Modifier("Willpower")));
        if (Regeneration > 0) rate += (rate * (10 + 10 * Regeneration) + 99) / 100;
        if (!paused && Water > 0 && !You.States.OfType<Poisoned>().Any()) You.Hundredths += Rate(rate);
        Cure(You.Hundredths / 100 + (You.States.OfType<Salved>().Any() ? 1 : 0));
        You.Hundredths %= 100;

        BodyPart next = Body.Lost.Find(part => part.From?.IsLost != true);
        if (next == null || dice.Next(10) >= Regeneration) return;
        next.IsLost = false;
        Body.Lost.Remove(next);
    }
}
