using System;

namespace TinyGame
{
    /// <summary>What the game shows to mods. It owns water and HP, as whole numbers.</summary>
    public sealed class Player
    {
        public int Hp = 20, MaxHp = 20, Water = 20300, Drams = 1;
        public int Turn;

        public void Tell(string message) => Console.WriteLine($"turn {Turn}: {message}");
    }

    /// <summary>What the game asks of a mod.</summary>
    public interface IMod
    {
        /// <summary>Called once, with what <see cref="Save"/> gave or, in a new game, null.</summary>
        void Start(string modFolder, byte[] saved);

        void OnTurn(Player player);

        void OnLimbLost(Player player);

        byte[] Save();
    }
}
