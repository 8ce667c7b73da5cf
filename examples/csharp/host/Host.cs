using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Reflection;

namespace TinyGame
{
    /// <summary>Usage: Host MOD_FOLDER SAVE_FILE TURNS COMPILER [ARGUMENTS]. This is a game that knows
    /// nothing about qud-vitals. It compiles a mod's sources and loads the result from bytes. Then it
    /// loads its save if there is one, plays some turns, and saves.</summary>
    static class Host
    {
        static void Main(string[] arguments)
        {
            string folder = Path.GetFullPath(arguments[0]), saveFile = arguments[1];
            Assembly assembly = Assembly.Load(Compile(folder, arguments[3], arguments.ElementAtOrDefault(4)));
            var mod = (IMod)Activator.CreateInstance(assembly.GetTypes().Single(typeof(IMod).IsAssignableFrom));

            var player = new Player();
            mod.Start(folder, File.Exists(saveFile) ? Read(saveFile, player) : null);
            for (int left = int.Parse(arguments[2]); left > 0 && player.Hp > 0; left--) PlayTurn(player, mod);
            Write(saveFile, player, mod.Save());
            player.Tell($"saved with {player.Hp} HP and {player.Water} water");
        }

        static void PlayTurn(Player player, IMod mod)
        {
            player.Turn++;
            if (player.Turn == 40)
            {
                player.Tell("A snapjaw swings an axe.");
                player.Hp -= 9;
                mod.OnLimbLost(player);
            }
            mod.OnTurn(player);
        }

        static byte[] Compile(string folder, string compiler, string compilerArguments)
        {
            // Mono's compiler finds the base libraries by itself. The .NET compiler is given the ones
            // that this process uses.
            string platform = AppDomain.CurrentDomain.GetData("TRUSTED_PLATFORM_ASSEMBLIES") as string;
            string[] references = platform?.Split(Path.PathSeparator) ?? new[] { typeof(Host).Assembly.Location };
            string work = Path.Combine(Path.GetTempPath(), Path.GetRandomFileName());
            Directory.CreateDirectory(work);
            try
            {
                string output = Path.Combine(work, "Mod.dll"), options = Path.Combine(work, "options");
                var lines = new List<string> { "-target:library", "-warnaserror", $"-out:\"{output}\"" };
                lines.AddRange(references.Select(file => $"-reference:\"{file}\""));
                lines.AddRange(Directory.GetFiles(folder, "*.cs").Select(file => $"\"{file}\""));
                File.WriteAllLines(options, lines);
                var start = new ProcessStartInfo(compiler, $"{compilerArguments} @\"{options}\"");
                start.UseShellExecute = false;
                using (Process process = Process.Start(start)) process.WaitForExit();
                if (!File.Exists(output)) throw new InvalidOperationException($"The mod in {folder} does not compile.");
                return File.ReadAllBytes(output);
            }
            finally
            {
                Directory.Delete(work, true);
            }
        }

        static void Write(string file, Player player, byte[] modBytes)
        {
            using (var writer = new BinaryWriter(File.Create(file)))
            {
                foreach (int number in new[] { player.Turn, player.Hp, player.Water, player.Drams, modBytes.Length })
                    writer.Write(number);
                writer.Write(modBytes);
            }
        }

        static byte[] Read(string file, Player player)
        {
            using (var reader = new BinaryReader(File.OpenRead(file)))
            {
                player.Turn = reader.ReadInt32();
                player.Hp = reader.ReadInt32();
                player.Water = reader.ReadInt32();
                player.Drams = reader.ReadInt32();
                return reader.ReadBytes(reader.ReadInt32());
            }
        }
    }
}
