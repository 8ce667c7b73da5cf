using System;

namespace TinyGame
{
    /// <summary>The player, as the game shows it to mods. The game keeps water and HP itself, as whole
    /// numbers.</summary>
    public sealed class Player
    {
        public int Hp = 20, MaxHp = 20, Water = 20300, Drams = 1;
        public int Turn;

        public void Tell(string message) => Console.WriteLine($"turn {Turn}: {message}");
    }

    /// <summary>The interface that a mod must implement.</summary>
    public interface IMod
    {
        /// <summary>Called once at start-up, with the bytes from <see cref="Save"/>. They are null in a
        /// new game.</summary>
        void Start(string modFolder, byte[] saved);

        void OnTurn(Player player);

        void OnLimbLost(Player player);

        byte[] Save();
    }
}
