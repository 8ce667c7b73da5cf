using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text;
using XRL;
using XRL.UI;
using XRL.World;
using XRL.World.Parts;

/// <summary>Usage: Game MOD_FOLDER VITALS MANUAL COMPILER ARGUMENTS. Compiles the mod as the game would, and
/// plays.</summary>
static partial class Stories
{
    static string folder;
    static byte[] compiled;

    static void Main(string[] arguments)
    {
        folder = arguments[0];
        Run.Vitals = arguments[1];
        string sources =
            string.Join(" ", Directory.GetFiles(folder, "*.cs", SearchOption.AllDirectories).Select(Quoted));
        string game = Quoted(typeof(Game).Assembly.Location);
        var (status, errors) =
            Run.Start(arguments[3], $"{arguments[4]} -target:library -out:Mod.dll -r:{game} {sources}");
        Check.That(status == 0, errors);
        compiled = File.ReadAllBytes("Mod.dll");
        // It has a decimal comma, and a dotless i.
        CultureInfo.CurrentCulture = new CultureInfo("tr-TR");
#if LACKING
        AMissingMemberIsOneMessage();
#else
        ALife();
        SleepAndBrineAreNoDifference();
        WrongRulesAreFound();
#if ALL
        AForecast(File.ReadAllText(arguments[2]));
        OddBodiesAndNumbers();
        AnyPlayByOurRulesPasses();
        NothingStaysInASave();
        AFileIsBounded();
        TroubleIsOneMessage();
#endif
#endif
    }

    static string Quoted(string path) => $"\"{path}\"";

    static Game Launch(int order = 0) =>
        new Game(compiled, folder) { ThirstFirst = order % 2 == 1, HealFirst = order % 4 > 1 };

    static Run Recorded(Game game, Action play)
    {
        Check.Has(game.Wish("vitalsrecord"), "is recording to");
        play();
        Check.Has(game.Wish("vitalsrecord"), "has recorded");
        return new Run();
    }

    static bool InSave(Game game) => Encoding.ASCII.GetString(game.Save()).Contains("QudVitals");

    static void AMissingMemberIsOneMessage()
    {
        Game game = Launch();
        Check.Has(game.Wish("vitals"), "This version of the game has no GameObject.HasSkill.");
        Check.Has(game.Wish("vitalsrecord"), "This version of the game has no BeginTakeActionEvent.");
        StaysQuiet(game);
        Check.That(!InSave(game) && Directory.GetFiles(DataManager.Folder).Length == 0, "it left something behind");
    }

    static void StaysQuiet(Game game)
    {
        int shown = Popup.Shown.Count;
        game.Play(10);
        game.Load(game.Save());
        game.Play(10);
        Check.Same(shown, Popup.Shown.Count);
    }

    static void ALife()
    {
        for (int order = 0; order < 4; order++)
        {
            Game game = Launch(order);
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

#if ALL
    static void AForecast(string manual)
    {
        Game game = Launch();
        game.Water = 25000;
        game.You.Drams = 3;
        game.You.Stats["Speed"] = 150;
        game.You.Skills.Add("Discipline_FastingWay");
        game.Regeneration = 2;
        game.Wound(13);
        game.Sever(game.Part("left arm"));
        // An action costs 15, and a turn has 1.5: 334 actions to 20,000, 1,667 to 0, and 27,000 in a day. A turn heals
        // 0.26. A part regrows on one turn in five: 0.8^11 is below 0.1, and so is 0.8^18 + 18 x 0.2 x 0.8^17.
        string forecast = game.Wish("vitals");
        Check.Same(
            "Water: 25,000 (Quenched), and 3 drams.\nThirsty: in 223 turns, if you drink nothing.\n"
            + "Dry: in 1,112 turns, if you drink nothing.\nA day: 3 drams, drinking when Thirsty.\n"
            + "A rest: 50 turns and 1,125 water to full HP.\n"
            + "Lost left hand: back in 10.0 turns on average; 90% in 18 turns.\n"
            + "Lost left arm: back in 5.0 turns on average; 90% in 11 turns.\n"
            + "By the wiki's rules, for Quickness 150, Regeneration 2, FastingWay.", forecast);
        Check.Has(manual, forecast);
        Check.That(!InSave(game), "a forecast attached something");

        game.Regeneration = 0;
        game.Water = 100;
        game.You.Drams = 0;
        game.You.RequirePart<Amphibious>();
        foreach (string part in new[] { "Moist: now", "run dry after 2 turns", "left arm: it will not regrow." })
            Check.Has(game.Wish("vitals"), part);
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
            for (int i = 0; i < 70; i++) game.Grow("tentacle", null);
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
        Game game = new Game(compiled, Directory.CreateDirectory("no library").FullName);
        foreach (string wish in new[] { "vitals", "vitalsrecord" }) Check.Has(game.Wish(wish), "libqud_vitals.so");
        StaysQuiet(game);
        Check.That(!InSave(game), "it attached itself with no library");

        game = Launch();
        game.You.Stats.Remove("Speed");
        Check.Has(game.Wish("vitals"), "has no stat named Speed");

        game = Launch();
        game.Wish("vitalsrecord");
        Directory.Delete(DataManager.Folder, true);
        game.Play(5);
        Check.Has(Popup.Shown.Skip(1).Single(), "Vitals has stopped");
        StaysQuiet(game);
    }
#endif
}
