// A mod for Caves of Qud that only reads the game. It has not been run in the game.
// This file and Game.cs are all that touch the game's types.

using System;
using System.IO;
using XRL;
using XRL.Wish;
using XRL.World;
using XRL.World.Parts;

namespace QudVitalsMod
{
    /// <summary>Every way in from the game. None lets an exception out.</summary>
    [HasWishCommand, HasCallAfterGameLoaded]
    public static class Wishes
    {
        // While it records: the recording, and whose it is.
        static Recorder recorder;
        static GameObject subject;
        static int beginAction, endAction;
        static bool inAction;

        // A wish is its method's name.
        [WishCommand]
        public static void vitals() => Guard(() =>
        {
            LoadLibrary();
            Say(Forecast.Of(Game.Read(Game.Player)));
        });

        [WishCommand]
        public static void vitalsrecord() => Guard(() =>
        {
            if (recorder == null) Start();
            else Say(Stop());
        });

        [WishCommand]
        public static void vitalsuninstall() => Guard(() =>
        {
            string ending = recorder == null ? "" : Stop() + "\n\n";
            Game.Detach(Game.Player);
            Say(ending + "Vitals has nothing on this character. Save, and you can remove the mod.");
        });

        /// <summary>A recording carries on in a loaded game. With none, a listener that was saved comes off.</summary>
        [CallAfterGameLoaded]
        public static void AfterLoad() => Guard(() =>
        {
            if (recorder != null) Attach(Game.Player);
            // With no player to be found, the mod can never have attached anything.
            else if (Game.NamesPlayer) Game.Detach(Game.Player);
        });

        static void Start()
        {
            LoadLibrary();
            beginAction = Game.EventId("BeginTakeActionEvent");
            endAction = Game.EventId("EndActionEvent");
            GameObject player = Game.Player;
            Character first = Game.Read(player);
            Game.CheckDetachable();

            string path;
            int number = 1;
            do path = DataManager.SavePath($"vitals-{number++}.txt");
            while (File.Exists(path));
            recorder = new Recorder(path, first);
            Attach(player);
            Say($"Vitals is recording to {path}, until you wish for vitalsrecord again or quit the game.");
        }

        static void Attach(GameObject player)
        {
            subject = player;
            inAction = false;
            recorder.Restart(Game.Read(player));
            player.RequirePart<QudVitalsMod_Listener>();
        }

        static string Stop()
        {
            Game.Detach(subject);
            string summary = recorder.Finish(Game.Read(subject));
            Forget();
            return summary;
        }

        /// <summary>Only one source names the events of an action, so no HandleEvent can take them: it might not
        /// compile. Being asked about one is the signal, and since the game may ask twice, a beginning counts only
        /// after an end.</summary>
        internal static void Asked(GameObject about, int id)
        {
            if (recorder == null || about != subject) return;
            if (id == endAction) inAction = false;
            if (id != beginAction || inAction) return;
            inAction = true;
            Record(recorder.Action);
        }

        internal static void TurnEnded(GameObject of)
        {
            if (recorder == null || of != subject) return;
            inAction = false;
            Record(recorder.Turn);
        }

        // The listener stays on when a recording ends here, since the game is going through the parts.
        static void Record(Action<Character> step) => Guard(() =>
        {
            // A body that the player has left does not thirst as the player's does.
            if (subject != Game.Player) return;
            Character now = Game.Read(subject);
            step(now);
            if (!recorder.IsFull) return;
            string summary = recorder.Finish(now);
            Forget();
            Say("The recording is full. " + summary);
        });

        static void LoadLibrary() => QudVitals.VitalsLibrary.Load(ModManager.GetMod().Path);

        static void Forget()
        {
            recorder = null;
            subject = null;
        }

        static void Guard(Action work)
        {
            try
            {
                work();
            }
            catch (Exception error)
            {
                string kept = File.Exists(recorder?.Path) ? $"\nWhat was recorded is in {recorder.Path}." : "";
                Forget();
                Say($"Vitals has stopped, and your game is unharmed. {error.GetBaseException().Message}{kept}");
            }
        }

        static void Say(string text)
        {
            try
            {
                XRL.UI.Popup.Show(text);
            }
            catch (Exception)
            {
                // There is no other way to tell the player.
            }
        }
    }
}

namespace XRL.World.Parts
{
    /// <summary>On the player only for a recording. It has no state, so a save holds nothing but its name.</summary>
    [Serializable]
    public class QudVitalsMod_Listener : IPart
    {
        public override bool WantEvent(int ID, int cascade)
        {
            global::QudVitalsMod.Wishes.Asked(ParentObject, ID);
            return ID == EndTurnEvent.ID || base.WantEvent(ID, cascade);
        }

        public override bool HandleEvent(EndTurnEvent E)
        {
            global::QudVitalsMod.Wishes.TurnEnded(ParentObject);
            return base.HandleEvent(E);
        }
    }
}
