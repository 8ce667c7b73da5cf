using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.Serialization;
using System.Runtime.Serialization.Formatters.Binary;
using XRL;
using XRL.UI;
using XRL.Wish;
using XRL.World;
using XRL.World.Anatomy;
using XRL.World.Effects;
using XRL.World.Parts;
using XRL.World.Parts.Mutation;

/// <summary>One launch of a stand-in game. It plays the overhaul rules with its own arithmetic and
/// dice.</summary>
sealed class Game : SerializationBinder
{
    static int launches;
    readonly Assembly mod;
    readonly Random dice = new Random(1);
    readonly Dictionary<(IPart, int), bool> answers = new Dictionary<(IPart, int), bool>();

    // We do not know whether the real game's thirst and healing come before a mod hears of the action or the turn.
    public bool ThirstFirst, HealFirst;

    // Nor do we know when it calls WantEvent. This game calls it twice for every event, or else only once ever.
    public bool AsksOnce;

    // Nor do we know how a lost part refers to its parent.
    public enum ParentLink { Id, Part, None }

    public ParentLink LostPartsKeep;

    // A test changes these rules to plant a difference.
    public Func<int, int> Loss = loss => loss, Rate = rate => rate;
    public int Dram = 10000, Pause = 5;
    public bool PausesMutants;

    public Game(byte[] compiled, string modFolder)
    {
        mod = Assembly.Load(compiled);
        ModManager.Mod.Path = modFolder;
        DataManager.Folder = Directory.CreateDirectory($"saves é R&D^2 {++launches}").FullName;
        The.Game.Turns = 0;
        The.Player = new GameObject();
        You.RequirePart<Stomach>();
        BodyPart trunk = Grow("body", null);
        Grow("face", Grow("head", trunk));
        foreach (string side in new[] { "right", "left" }) Grow(side + " hand", Grow(side + " arm", trunk));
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
                var action = new BeginTakeActionEvent();
                Send(action, part => part.HandleEvent(action), ThirstFirst, Thirst);
                deed?.Invoke();
            }
            world?.Invoke();
            var end = new EndTurnEvent();
            Send(end, part => part.HandleEvent(end), HealFirst, Heal);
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
        Body.All.Add(new BodyPart { Name = name, From = from, ParentPart = from });
        return Body.All.Last();
    }

    public BodyPart Part(string name) => Body.All.Find(part => part.Name == name);

    // This lists children before their parents, and our library does the opposite.
    public void Sever(BodyPart part)
    {
        foreach (BodyPart child in Body.GetParts().Where(child => child.From == part)) Sever(child);
        part.IsLost = true;
        if (LostPartsKeep != ParentLink.Part) part.ParentPart = null;
        var loss = new Body.DismemberedPart();
        if (LostPartsKeep == ParentLink.Id) loss = new LossWithId { ParentID = part.From.ID };
        loss.Part = part;
        (Body.DismemberedParts ??= new List<Body.DismemberedPart>()).Add(loss);
    }

    MethodInfo[] Methods<TClass, TMethod>() => mod.GetTypes().Where(type => type.IsDefined(typeof(TClass)))
        .SelectMany(type => type.GetMethods()).Where(method => method.IsDefined(typeof(TMethod))).ToArray();

    // Sends an event to the parts that want it, and applies the game's own rule before or after that.
    void Send(MinEvent sent, Action<IPart> handle, bool ruleFirst, Action rule)
    {
        if (ruleFirst && You.hitpoints > 0) rule();
        foreach (IPart part in You.Parts.Where(part => Wants(part, sent.ID))) handle(part);
        if (!ruleFirst && You.hitpoints > 0) rule();
    }

    bool Wants(IPart part, int id)
    {
        if (!AsksOnce) return part.WantEvent(id, 0) && part.WantEvent(id, 0);
        if (!answers.ContainsKey((part, id))) answers[(part, id)] = part.WantEvent(id, 0);
        return answers[(part, id)];
    }

    bool Has<T>() where T : IPart => You.GetPart<T>() != null;

    int Modifier(string stat) => (int)Math.Floor((You.Stat(stat) - 16) / 2.0);

    void Thirst()
    {
        if (You.States.OfType<Asleep>().Any()) return;
        int loss = You.Stat("Speed") / (Has<Amphibious>() ? 3 : 5);
        if (You.Skills.Contains("Discipline_FastingWay")) loss /= 2;
        if (You.Skills.Contains("Discipline_MindOverBody")) loss /= 6;
        Water -= Loss(Has<FattyHump>() ? 1 : loss);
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

        Body.DismemberedPart next = Body.DismemberedParts?.Find(loss => !loss.Part.From.IsLost);
        if (next == null || dice.Next(10) >= Regeneration) return;
        next.Part.IsLost = false;
        next.Part.ParentPart = next.Part.From;
        Body.DismemberedParts.Remove(next);
    }
}
