using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using XRL;
using XRL.World;
using XRL.World.Anatomy;
using XRL.World.Parts;
using Flags = QudVitals.CreatureFlags;

namespace QudVitalsMod
{
    /// <summary>Reads the player's character from the game. Names that public mods use are compiled in. The others
    /// (Amphibious, FattyHump and ParentID) are looked up by reflection, so the mod works without them.</summary>
    static class Game
    {
        static readonly Func<GameObject, bool> IsAmphibious = TestFor("Amphibious");
        static readonly Func<GameObject, bool> HasFattyHump = TestFor("FattyHump");

        public static GameObject Player => The.Player ?? throw new InvalidOperationException("There is no player.");

        public static Character Read(GameObject player)
        {
            Stomach stomach = player.GetPart<Stomach>() ?? throw new InvalidOperationException("You have no stomach.");
            var now = new Character
            {
                Turns = The.Game.Turns,
                Hp = player.hitpoints,
                MaxHp = player.baseHitpoints,
                Water = stomach.Water,
                Drams = player.GetFreeDrams("water"),
                Toughness = player.Stat("Toughness"),
                Willpower = player.Stat("Willpower"),
                Quickness = player.Stat("Speed"),
                Regeneration = player.GetPart<XRL.World.Parts.Mutation.Regeneration>()?.Level ?? 0,
            };
            if (player.HasSkill("Discipline_FastingWay")) now.Flags |= Flags.FastingWay;
            if (player.HasSkill("Discipline_MindOverBody")) now.Flags |= Flags.MindOverBody;
            if (IsAmphibious == null) now.UnknownMutations.Add("Amphibious");
            else if (IsAmphibious(player)) now.Flags |= Flags.Amphibious;
            if (HasFattyHump == null) now.UnknownMutations.Add("Fatty Hump");
            else if (HasFattyHump(player)) now.Flags |= Flags.FattyHump;
            foreach (Effect effect in player.Effects)
            {
                now.Effects.Add(effect.GetType().Name);
                if (effect is XRL.World.Effects.Asleep) now.Flags |= Flags.Asleep;
                if (effect is XRL.World.Effects.Frozen) now.Flags |= Flags.Frozen;
            }
            Body body = player.GetPart<Body>();
            if (body != null) ReadBody(body, now.Limbs);
            return now.Bounded();
        }

        // Returns a test for a mutation, or null if the game has no class of that name.
        static Func<GameObject, bool> TestFor(string mutation)
        {
            Type type = typeof(IPart).Assembly.GetType("XRL.World.Parts.Mutation." + mutation);
            if (!typeof(IPart).IsAssignableFrom(type)) return null;
            MethodInfo hasPart = typeof(Game).GetMethod(nameof(HasPart)).MakeGenericMethod(type);
            return player => (bool)hasPart.Invoke(null, new object[] { player });
        }

        public static bool HasPart<T>(GameObject player) where T : IPart => player.GetPart<T>() != null;

        static void ReadBody(Body body, List<Limb> limbs)
        {
            List<BodyPart> attached = body.GetParts();
            foreach (BodyPart part in attached) limbs.Add(new Limb(part, part.Name, part.ParentPart));
            if (body.DismemberedParts == null) return;

            List<BodyPart> all = attached.Concat(body.DismemberedParts.Select(loss => loss.Part)).ToList();
            foreach (Body.DismemberedPart loss in body.DismemberedParts)
            {
                // A lost part may keep its parent, or only the parent's ID.
                object parentId = FieldOrProperty(loss, "ParentID");
                BodyPart parent = all.Find(part => part == loss.Part.ParentPart || Equals(part.ID, parentId));
                limbs.Add(new Limb(loss.Part, loss.Part.Name, parent) { IsMissing = true });
            }
        }

        static object FieldOrProperty(object owner, string name) =>
            owner.GetType().GetField(name)?.GetValue(owner) ?? owner.GetType().GetProperty(name)?.GetValue(owner);
    }
}
