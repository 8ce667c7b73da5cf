// A mod for Caves of Qud that only reads the game. It has not been run in the game.
// Only this file, Game.cs and Listener.cs use the game's types.

using System;
using System.IO;
using System.Runtime.InteropServices;
using XRL;
using XRL.Wish;
using XRL.World;
using XRL.World.Parts;

namespace QudVitalsMod
{
    /// <summary>The methods that the game calls. None of them lets an exception reach the game.</summary>
    [HasWishCommand, HasCallAfterGameLoaded]
    public static class Wishes
    {
        // The recording in progress and the character that it follows. Both are null when nothing is being recorded.
        static Recorder recorder;
        static GameObject subject;

        // The game takes the name of each wish from its method. WishCommands.xml puts them in the wish menu.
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
            Detach(Game.Player);
            Say(ending + "Vitals has left nothing on this character. Save the game, and then you can remove the mod.");
        });

        /// <summary>Continues the recording in a loaded game. If there is no recording, removes any listener that was
        /// in the save.</summary>
        [CallAfterGameLoaded]
        public static void AfterLoad() => Guard(() =>
        {
            if (recorder == null) Detach(The.Player);
            else Attach(Game.Player);
        });

        /// <summary>Records an action or a turn that a listener heard of. If the recording ends here, the listener
        /// stays on its owner, because the game is in the middle of going through the owner's parts.</summary>
        internal static void Record(GameObject owner, Action<Recorder, Character> step) => Guard(() =>
        {
            // A clone may carry a listener, and so may a body that the player has left. Neither thirsts as a player
            // does.
            if (owner != subject || owner != The.Player) return;
            Character now = Game.Read(subject);
            step(recorder, now);
            if (recorder.IsFull) Say("The recording is full. " + Finish(now));
        });

        static void Start()
        {
            LoadLibrary();
            string path;
            int number = 1;
            do path = DataManager.SavePath($"vitals-{number++}.txt");
            while (File.Exists(path));
            recorder = new Recorder(path, Game.Read(Game.Player));
            Attach(Game.Player);
            Say($"Vitals is recording to {path}. To stop it, make the same wish again or quit the game.");
        }

        static string Stop()
        {
            Detach(subject);
            return Finish(Game.Read(subject));
        }

        static string Finish(Character last)
        {
            string summary = recorder.Finish(last);
            Forget();
            return summary;
        }

        static void Forget()
        {
            recorder = null;
            subject = null;
        }

        static void Attach(GameObject player)
        {
            subject = player;
            recorder.Restart(Game.Read(player));
            player.RequirePart<QudVitalsMod_Listener>();
        }

        static void Detach(GameObject player)
        {
            IPart listener = player?.GetPart<QudVitalsMod_Listener>();
            if (listener != null) player.RemovePart(listener);
        }

        static void LoadLibrary()
        {
            string folder = Path.GetFullPath(ModManager.GetMod().Path);
            try
            {
                QudVitals.VitalsLibrary.Load(folder);
            }
            catch (DllNotFoundException error) when (RuntimeInformation.IsOSPlatform(OSPlatform.OSX))
            {
                string quoted = "'" + folder.Replace("'", @"'\''") + "'";
                throw new DllNotFoundException(
                    $"{error.Message}\n\nmacOS may have quarantined the library. Run this in Terminal, and then "
                    + $"restart the game:\nxattr -dr com.apple.quarantine {quoted}");
            }
        }

        // Ends any recording at the first error, so that the player sees one message and not one on every turn.
        static void Guard(Action work)
        {
            try
            {
                work();
            }
            catch (Exception error)
            {
                string kept = File.Exists(recorder?.Path) ? $"\nThe recording so far is in {recorder.Path}." : "";
                Forget();
                Say($"Vitals has stopped, and your game is unharmed. {error.GetBaseException().Message}{kept}");
            }
        }

        static void Say(string text)
        {
            try
            {
                // A popup reads colour markup, which a path, a part's name or an error could contain by accident.
                XRL.UI.Popup.Show(ConsoleLib.Console.ColorUtility.EscapeFormatting(text));
            }
            catch (Exception)
            {
                // There is no other way to tell the player.
            }
        }
    }
}
