using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using XRL;
using XRL.World;
using XRL.World.Parts;
using Flags = QudVitals.CreatureFlags;

namespace QudVitalsMod
{
    /// <summary>Reads the game. A name that two sources give is compiled in. Any other is looked up, so that a wrong
    /// one costs a message and not the mod's compilation: Need where nothing can be done without it, and Find
    /// elsewhere. </summary>
    static class Game
    {
        const BindingFlags Public =
            BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.FlattenHierarchy;

        static ILookup<string, Type> types;
        static bool knowsSpeed;

        public static bool NamesPlayer => Member(typeof(The), "Player") != null;

        public static GameObject Player => Need(typeof(The), null, "Player") as GameObject
            ?? throw new InvalidOperationException("There is no player.");

        public static int EventId(string name) =>
            Convert.ToInt32(Need(Types(name).FirstOrDefault() ?? throw Lacks(name), null, "ID"));

        public static void CheckDetachable() => Method("RemovePart", typeof(IPart));

        public static void Detach(GameObject player)
        {
            IPart listener = player.GetPart<QudVitalsMod_Listener>();
            if (listener != null) Method("RemovePart", typeof(IPart)).Invoke(player, new object[] { listener });
        }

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
            };
            // A stat that the game does not know may read as 0, but a player who has just wished has some Quickness.
            knowsSpeed |= now.Quickness != 0;
            if (!knowsSpeed) throw Lacks("stat named Speed");

            object regeneration = Part(player, PartType("Regeneration") ?? throw Lacks("Regeneration"));
            if (regeneration != null)
                now.Regeneration = Convert.ToInt32(Need(regeneration.GetType(), regeneration, "Level"));
            ReadTraits(player, now);
            Body body = player.GetPart<Body>();
            if (body != null) ReadBody(body, now.Limbs);
            return now.Bounded();
        }

        static void ReadTraits(GameObject player, Character now)
        {
            MethodInfo hasSkill = Method("HasSkill", typeof(string));
            bool Knows(string skill) => (bool)hasSkill.Invoke(player, new object[] { skill });
            if (Knows("Discipline_FastingWay")) now.Flags |= Flags.FastingWay;

            // The rest of these names are guesses.
            if (Knows("Discipline_MindOverBody")) now.Flags |= Flags.MindOverBody;
            foreach (Flags mutation in new[] { Flags.Amphibious, Flags.FattyHump })
            {
                Type type = PartType(mutation.ToString());
                if (type == null) now.Unseen.Add(mutation.ToString());
                else if (Part(player, type) != null) now.Flags |= mutation;
            }
            if (Member(player.GetType(), "Effects") == null) now.Unseen.Add(Character.AnyEffect);
            now.Effects.AddRange(Items(Find(player, "Effects")).Select(effect => effect.GetType().Name));
            foreach (Flags state in new[] { Flags.Asleep, Flags.Frozen })
                if (now.Effects.Contains(state.ToString())) now.Flags |= state;
        }

        // What a part calls its name, its parent and its number are guesses too.
        static void ReadBody(Body body, List<Limb> limbs)
        {
            void Add(object part, object parent, bool missing) => limbs.Add(new Limb
            {
                Key = part, Parent = parent, Name = Find(part, "Name") as string ?? "part", IsMissing = missing,
            });

            foreach (object part in body.GetParts()) Add(part, Find(part, "ParentPart"), false);
            List<object> losses = Items(Need(typeof(Body), body, "DismemberedParts")).ToList();
            foreach (object loss in losses)
            {
                object part = Find(loss, "Part") ?? loss;
                Add(part, Find(part, "ParentPart"), true);
            }
            // A lost part may know its parent only by number.
            for (int i = 0; i < losses.Count; i++)
            {
                Limb lost = limbs[limbs.Count - losses.Count + i];
                object number = Find(losses[i], "ParentID");
                if (lost.Parent == null && number != null)
                    lost.Parent = limbs.Find(limb => number.Equals(Find(limb.Key, "ID")))?.Key;
            }
        }

        static IEnumerable<object> Items(object list) =>
            (list as IEnumerable)?.Cast<object>().Where(item => item != null) ?? Enumerable.Empty<object>();

        static IEnumerable<Type> Types(string name) =>
            (types ??= typeof(IPart).Assembly.GetTypes().ToLookup(type => type.Name))[name];

        static Type PartType(string name) => Types(name).FirstOrDefault(typeof(IPart).IsAssignableFrom);

        static object Part(GameObject player, Type type) =>
            new Func<IPart>(player.GetPart<IPart>).Method.GetGenericMethodDefinition()
                .MakeGenericMethod(type).Invoke(player, null);

        static MethodInfo Method(string name, Type parameter) =>
            typeof(GameObject).GetMethod(name, new[] { parameter }) ?? throw Lacks("GameObject." + name);

        static MemberInfo Member(Type type, string name) =>
            type.GetMember(name, MemberTypes.Field | MemberTypes.Property, Public).FirstOrDefault();

        static object Value(MemberInfo member, object owner) =>
            member is FieldInfo field ? field.GetValue(owner) : (member as PropertyInfo)?.GetValue(owner);

        static object Find(object owner, string name) => Value(Member(owner.GetType(), name), owner);

        static object Need(Type type, object owner, string name) =>
            Value(Member(type, name) ?? throw Lacks($"{type.Name}.{name}"), owner);

        static Exception Lacks(string what) => new NotSupportedException($"This version of the game has no {what}.");
    }
}
