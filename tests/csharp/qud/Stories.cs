using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text;
using System.Xml;
using XRL;
using XRL.UI;
using XRL.World.Effects;
using XRL.World.Parts;
using XRL.World.Parts.Mutation;

/// <summary>Usage: Game MOD_FOLDER COMPILED_MOD VITALS. Plays the mod in stand-in games, and leaves a short recording
/// in recording.txt.</summary>
static partial class Stories
{
    static string folder;
    static byte[] compiled;

    static void Main(string[] arguments)
    {
        folder = arguments[0];
        compiled = File.ReadAllBytes(arguments[1]);
        Run.Vitals = arguments[2];
        // Turkish has a decimal comma and a dotless i, and neither may reach a recording.
        CultureInfo.CurrentCulture = new CultureInfo("tr-TR");
#if MOVED
        UnknownMutationsAreNamed();
#else
        TheMenuHasEveryWish();
        AForecast();
        ALostPartNeedsItsParent();
        AShortRecording();
        ALife();
        EveryActionCountsOnce();
        SleepAndBrineAreNoDifference();
        AnEffectThatHasJustEndedIsNoDifference();
        OddBodiesAndNumbers();
        NothingStaysInASave();
        AFileIsBounded();
        TroubleIsOneMessage();
        AMacIsToldAboutQuarantine();
        WrongRulesAreFound();
        AnyPlayByOurRulesPasses();
#endif
    }

    // The three low bits of `kind` choose among the ways in which the real game might send its events.
    static Game Launch(int kind = 0) =>
        new Game(compiled, folder) { ThirstFirst = kind % 2 == 1, HealFirst = kind % 4 > 1, AsksOnce = kind % 8 > 3 };

    static Run Recorded(Game game, Action play)
    {
        Check.Has(game.Wish("vitalsrecord"), "is recording to " + DataManager.SavePath("vitals-1.txt"));
        play();
        Check.Has(game.Wish("vitalsrecord"), "has recorded");
        return new Run();
    }

    static bool InSave(Game game) => Encoding.ASCII.GetString(game.Save()).Contains("QudVitals");

    static void UnknownMutationsAreNamed()
    {
        Game game = Launch();
        Check.Has(game.Wish("vitals"), "The mod cannot tell whether you have Fatty Hump");
        Run run = Recorded(game, () => game.Play(5)).Passes();
        Check.Has(File.ReadAllText(run.Path), "# The mod cannot tell whether the character has Amphibious.");
    }

    static void TheMenuHasEveryWish()
    {
        var menu = new XmlDocument();
        menu.Load(Path.Combine(folder, "Scripts", "WishCommands.xml"));
        var wishes = menu.SelectNodes("/wishcommands/wish[@DisplayName and @ModName and @Author]/@Commands");
        Check.Same("vitals vitalsrecord vitalsuninstall",
            string.Join(" ", wishes.Cast<XmlNode>().Select(wish => wish.Value)));
    }

    static void StaysQuiet(Game game)
    {
        int shown = Popup.Shown.Count;
        game.Play(10);
        game.Load(game.Save());
        game.Play(10);
        Check.Same(shown, Popup.Shown.Count);
    }

    static void AShortRecording()
    {
        Game game = Launch();
        game.Water = 20100;
        game.You.Drams = 2;
        game.Regeneration = 2;
        Run run = Recorded(game, () =>
        {
            game.Play(8);
            game.Wound(4);
            game.Sever(game.Part("left arm"));
            game.Play(22);
        }).Passes();
        File.Copy(run.Path, "recording.txt", true);
    }

    static void EveryActionCountsOnce()
    {
        for (int kind = 0; kind < 8; kind++)
        {
            Game game = Launch(kind);
            game.You.Stats["Speed"] = 250;
            // Ten turns hold 25 actions, and the first is not judged.
            Check.Same(24, Recorded(game, () => game.Play(10)).Passes().Tally("Thirst", "agree"));
        }
    }

    static void ALife()
    {
        for (int kind = 0; kind < 4; kind++)
        {
            Game game = Launch(kind);
            game.You.Drams = 1;
            game.You.Skills.Add("Discipline_FastingWay");
            game.Wound(9);
            game.Play(2);
            Run run = Recorded(game, () =>
            {
                game.Play(100);
                game.You.baseHitpoints += 6;
                game.You.Stats["Toughness"] = 22;
                game.Wound(20);
                game.Sever(game.Part("left arm"));
                game.Play(40);
                byte[] save = game.Save();
                game.Regeneration = 3;
                game.Play(1200);
                game.Wound(99);
                game.Play(3);
                game.Load(save);
                game.Play(50);
            }).Passes();
            // 192 actions at 10 each, in the life that was loaded. Its 20 of 46 HP healed for 85 turns at 0.26.
            Check.Has(run.End, "\"water_milli\":28080000,\"level\":\"Quenched\",\"hp_centi\":4200,\"drams\":1,");
            foreach (string happened in new[] { "severed", "regrown", "out_of_drams", "died" })
                Check.Has(run.Output, happened);
            Check.That(run.Tally("Thirst", "agree") > 1380 && run.Tally("Healing", "agree") > 150, "little was judged");
            Check.Same(2, Popup.Shown.Count);
        }
    }

    static void SleepAndBrineAreNoDifference()
    {
        Game game = Launch();
        Recorded(game, () =>
        {
            game.Play(5);
            game.You.States.Add(new Asleep());
            game.Play(20);
            game.You.States.Clear();
            game.Play(5);
            // Each time, brine takes all and autodrink gives 10,000 back.
            game.You.Drams = 3;
            game.Play(3, () => game.Drink(-45000));
        }).Passes();
    }

    static void AForecast()
    {
        Game game = Launch();
        game.Water = 25000;
        game.You.Drams = 3;
        game.You.Stats["Speed"] = 150;
        game.You.Skills.Add("Discipline_FastingWay");
        game.Regeneration = 2;
        game.Wound(13);
        game.Sever(game.Part("left arm"));
        // An action costs 15, and a turn has 1.5 actions, so a day costs 27,000. It takes 334 actions to reach 20,000,
        // and 3,667 to use up 55,000 with the drams. A turn heals 0.26. A part regrows on one turn in five: 0.8^11 is
        // below 0.1, and so is 0.8^18 + 18 x 0.2 x 0.8^17.
        string forecast = game.Wish("vitals");
        Check.Same(
            "Water: 25,000 (Quenched), and 3 drams.\nThirsty: in 223 turns, if you drink nothing.\n"
            + "Dry: in 2,445 turns, counting the drams that you carry.\nA day: 3 drams, drinking when Thirsty.\n"
            + "A rest: 50 turns and 1,125 water to full HP.\n"
            + "Lost left hand: back in 10.0 turns on average, with a 90% chance in 18 turns.\n"
            + "Lost left arm: back in 5.0 turns on average, with a 90% chance in 11 turns.\n"
            + "This follows the wiki's rules, for Quickness 150, Regeneration 2, Fasting Way.", forecast);
        Check.Has(File.ReadAllText(Path.Combine(folder, "README.md")), forecast);
        Check.That(!InSave(game), "a forecast attached something");

        game.Regeneration = 0;
        game.Water = 100;
        game.You.Drams = 0;
        game.You.RequirePart<Amphibious>();
        foreach (string part in new[] { "Moist: now", "run dry after 2 turns", "left arm: it will not regrow." })
            Check.Has(game.Wish("vitals"), part);

        game.You.Skills.Add("Discipline_MindOverBody");
        game.You.States.Add(new Frozen());
        game.Sever(game.Grow("R&D^2 tail", game.Part("body")));
        foreach (string part in new[] { "Mind Over Body", "Frozen", "Lost R&D^2 tail:" })
            Check.Has(game.Wish("vitals"), part);
    }

    static void ALostPartNeedsItsParent()
    {
        Game game = Launch();
        game.Regeneration = 2;
        game.LostPartsKeep = Game.ParentLink.Part;
        game.Sever(game.Part("left arm"));
        Check.Has(game.Wish("vitals"), "Lost left hand: back in 10.0 turns");

        game.LostPartsKeep = Game.ParentLink.None;
        game.Sever(game.Part("right arm"));
        string forecast = game.Wish("vitals");
        Check.Has(forecast, "Lost right hand: no forecast, because the mod cannot find the part that it grows from.");
        Check.Has(forecast, "Lost left hand: no forecast, because the mod cannot tell which part regrows first.");
        Run run = Recorded(game, () => game.Play(100)).Passes();
        Check.Has(File.ReadAllText(run.Path), "part right-hand  # the mod cannot find its parent\n");
        Check.Has(run.End, "\"missing\":[]");
    }

    static void OddBodiesAndNumbers()
    {
        Game game = Launch();
        string[] names = { "LEFT_HAND", "on", "# \n{{r|Tail}}", "", "水", null, new string('I', 500), "left hand" };
        foreach (string name in names) game.Grow(name, game.Part("left arm"));
        game.Sever(game.Part("right arm"));
        game.Body.All.Reverse();
        game.You.Stats["Willpower"] = -4;
        game.You.hitpoints = 45;
        Run run = Recorded(game, () =>
        {
            game.Play(3);
            game.Sever(game.Grow("claw", game.Part("right hand")));
            game.Play(3);
            game.Body.All.Remove(game.Part("face"));
            for (int i = 0; i < 70; i++) game.Grow("tentacle", game.Part("body"));
            game.Sever(game.Body.All.Last());
            game.Play(3);
            Check.Has(game.Wish("vitals"), "Lost tentacle: no forecast");
        }).Passes();
        Check.Has(run.End, "\"missing\":[\"right-hand\",\"claw\",\"right-arm\"]");
        string[] lines = { "part r-tail on left-arm", "part left-hand-3 on left-arm", "remove face" };
        foreach (string line in lines.Append("set willpower 1"))
            Check.That(run.Lines.Contains(line), "no line " + line);
    }

    static void NothingStaysInASave()
    {
        Game game = Launch();
        byte[] during = null;
        Recorded(game, () => during = game.Save());
        Check.That(!InSave(game), "stopping left the listener on");
        Check.Has(game.Wish("vitalsrecord"), "vitals-2.txt");
        Check.That(InSave(game), "the check cannot see a listener");
        Check.Has(game.Wish("vitalsuninstall"), "you can remove the mod");
        Check.That(!InSave(game), "uninstalling left the listener on");
        new Run(2).Passes();

        game = Launch();
        game.Load(during);
        Check.That(!InSave(game) && Popup.Shown.Count == 0, "a new launch kept the listener");
    }

    static void AFileIsBounded()
    {
        Game game = Launch();
        game.You.Drams = 1000;
        game.Wish("vitalsrecord");
        while (Popup.Shown.Count == 1 && The.Game.Turns < 60000) game.Play(100);
        Check.Has(Popup.Shown.Last(), "The recording is full.");
        StaysQuiet(game);
        Check.That(new FileInfo(new Run().Passes().Path).Length <= 2 << 20 && The.Game.Turns > 40000,
            "not the stated bound");
    }

    static void TroubleIsOneMessage()
    {
        Game game = new Game(compiled, Directory.CreateDirectory("no R&D").FullName);
        foreach (string wish in new[] { "vitals", "vitalsrecord" })
            Check.Has(game.Wish(wish), "no R&D/libqud_vitals.so");
        Check.That(!Popup.Shown.Last().Contains("xattr"), "Linux was given advice for macOS");
        StaysQuiet(game);
        Check.That(!InSave(game), "it attached itself with no library");

        game = Launch();
        game.You.RemovePart(game.You.GetPart<Stomach>());
        Check.Has(game.Wish("vitals"), "You have no stomach.");

        game = Launch();
        game.Wish("vitalsrecord");
        Directory.Delete(DataManager.Folder, true);
        game.Play(5);
        Check.Has(Popup.Shown.Skip(1).Single(), "Vitals has stopped");
        StaysQuiet(game);
    }

    // This makes Mono claim to be on macOS. The library then fails to load, although not because of a quarantine.
    static void AMacIsToldAboutQuarantine()
    {
        FieldInfo platform =
            typeof(RuntimeInformation).GetField("_osPlatform", BindingFlags.NonPublic | BindingFlags.Static);
        Check.That(RuntimeInformation.IsOSPlatform(OSPlatform.Linux), "these tests need Linux");
        platform.SetValue(null, OSPlatform.OSX);
        string message = new Game(compiled, "/Users/o'neil/R&D Mods/QudVitals").Wish("vitals");
        platform.SetValue(null, OSPlatform.Linux);
        Check.Has(message, @"xattr -dr com.apple.quarantine '/Users/o'\''neil/R&D Mods/QudVitals'");
    }
}
