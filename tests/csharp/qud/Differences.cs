using System;
using System.Linq;
using XRL;
using XRL.World;
using XRL.World.Effects;
using XRL.World.Parts;
using XRL.World.Parts.Mutation;

// The recorder must find a rule that differs, and must not blame the rules for anything else.
static partial class Stories
{
    static void WrongRulesAreFound()
    {
        // Each plant starts after 30 turns. With thirst first, the mod sees each action's loss in that action.
        Run Planted(Action<Game> plant, Action<Game> play)
        {
            Game game = Launch(3);
            game.You.baseHitpoints = game.You.hitpoints = 100;
            return Recorded(game, () =>
            {
                game.Play(30);
                plant(game);
                play(game);
            });
        }
        Run Thirst(Action<Game> plant) => Planted(plant, game => game.Play(1600));
        Thirst(game => game.Loss = loss => loss + 1).FailsAt("expect water 29379", "spend", 31);
        Thirst(game => game.Loss = loss => loss * 2).FailsAt("expect water 29360", "spend", 31);
        Thirst(game => game.Loss = loss => The.Game.Turns == 77 ? 19 : loss).FailsAt("expect water 28441", "spend", 78);
        // The first dram, at action 500, is forgiven. The second is 450 later.
        Thirst(game => (game.Dram, game.You.Drams) = (9000, 5)).FailsAt("expect water 29000", "spend", 950);
        Game dry = Launch(3);
        dry.Loss = _ => 0;
        Recorded(dry, () => dry.Play(9)).FailsAt("expect water 30000", "spend", 2);

        // The wound falls in turn 31 and leaves 60.37 HP, with the pause over after turn 35.
        void Recover(Game game, int wounds)
        {
            for (int i = 0; i < wounds; i++)
            {
                game.Wound(40);
                game.Play(400);
            }
        }
        Run Healing(Action<Game> plant, int wounds = 1) => Planted(plant, game => Recover(game, wounds));
        // At 0.40 it gains in turns 37, 40, 42, 45, 47 and 50. At 0.20, gains are five turns apart: every second one
        // misses.
        Healing(game => game.Rate = rate => rate * 2).FailsAt("expect hp 66", "end turn", 50);
        // At 0.10 it gains in turns 42 and 52. Five turns with no gain, after turn 36 and after each five in doubt, are
        // a miss.
        Healing(game => game.Rate = rate => rate / 2).FailsAt("expect hp 62", "end turn", 61);
        var plants = new (string, int, Action<Game>)[]
        {
            ("no healing", 1, game => game.Rate = _ => 0),
            ("a hundredth more", 1, game => game.Rate = rate => rate + 1),
            ("a hundredth less", 1, game => game.Rate = rate => rate - 1),
            ("ten times the rate", 3, game => game.Rate = rate => rate * 10),
            ("no pause", 6, game => game.Pause = 0),
            ("a long pause", 3, game => game.Pause = 12),
            ("a pause for mutants", 3, game => (game.PausesMutants, game.Regeneration) = (true, 9)),
        };
        foreach (var (name, wounds, plant) in plants)
        {
            Run run = Healing(game => { game.You.Drams = 99; plant(game); }, wounds);
            Check.That(run.Status == 1 && run.Tally("Healing", "differ") == run.Unmet.Length,
                $"{run.Path} hides {name}");
        }
    }

    // When the game heals after the mod hears of the turn, a salve's last HP shows only once the salve has worn off.
    static void AnEffectThatHasJustEndedIsNoDifference()
    {
        Game game = Launch();
        Recorded(game, () =>
        {
            game.Wound(35);
            game.Play(20);
            for (int salve = 0; salve < 10; salve++)
            {
                game.You.States.Add(new Salved());
                game.Play(1);
                game.You.States.Clear();
                game.Play(6);
            }
        }).Passes();
    }

    // Plays seeded games by our rules, with everything else that can happen in play. Set QV_GAMES to play more.
    static void AnyPlayByOurRulesPasses()
    {
        int judged = 0, followed = 0;
        for (int seed = 0; seed < int.Parse(Environment.GetEnvironmentVariable("QV_GAMES") ?? "150"); seed++)
        {
            Game game = Launch(seed);
            var luck = new Random(seed);
            bool Now(int oneIn) => luck.Next(oneIn) == 0;
            void Toggle<T>(int oneIn) where T : Effect, new()
            {
                if (game.You.States.OfType<T>().Any() ? Now(8) : Now(oneIn))
                    if (game.You.States.RemoveAll(state => state is T) == 0) game.You.States.Add(new T());
            }
            if (seed % 3 == 0) game.Regeneration = luck.Next(1, 11);
            if (seed % 5 == 1) game.You.RequirePart<Amphibious>();
            if (seed % 7 == 2) game.You.RequirePart<FattyHump>();
            if (seed % 5 == 3) game.You.Skills.Add("Discipline_MindOverBody");
            byte[] save = game.Save();
            int fight = 0;

            void Deed()
            {
                if (Now(200)) game.Drink(new[] { 10000, 2000, -45000, luck.Next(1000, 9000) }[luck.Next(4)]);
                if (Now(300)) game.You.Drams = luck.Next(4);
                if (Now(200)) game.Cure(luck.Next(1, 12));
            }
            void World()
            {
                if (Now(120)) fight = luck.Next(1, 12);
                if (fight-- > 0 && Now(2)) game.Wound(luck.Next(1, 7));
                if (Now(700)) game.Water -= 60000;
                if (Now(400)) game.You.baseHitpoints += 3;
                if (Now(400)) game.You.Stats[Now(2) ? "Toughness" : "Willpower"] = luck.Next(10, 40);
                if (Now(400)) game.You.Stats["Speed"] = luck.Next(50, 250);
                if (Now(400) && game.Body.GetParts().Count > 1) game.Sever(game.Body.GetParts().Last());
                Toggle<Asleep>(500);
                Toggle<Poisoned>(300);
                Toggle<Salved>(300);
            }
            Run run = Recorded(game, () =>
            {
                for (int turn = 0; turn < 3000; turn++)
                {
                    game.Play(1, Deed, World);
                    if (Now(500) && game.You.hitpoints > 20 && game.Water > 5000) save = game.Save();
                    if (Now(900)) (The.Game.Turns, game.Water) = (The.Game.Turns + 300, game.Water - 600);
                    if (game.You.hitpoints <= 0 && Now(2)) (game.You.hitpoints, game.Water) = (10, 20000);
                    else if (game.You.hitpoints <= 0 || Now(900)) game.Load(save);
                }
            }).Passes();
            judged += run.Tally("Healing", "agree");
            followed += run.Tally("Healing", "followed");
            Check.That(run.Tally("Thirst", "agree") > 20 * run.Tally("Thirst", "followed"),
                $"{run.Path} judges little thirst");
        }
        Check.That(judged > 2 * followed, $"only {judged} turns of healing were judged, and {followed} followed");
    }
}
