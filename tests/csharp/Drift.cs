using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;

/// <summary>Usage: Drift HEADER ASSEMBLY. Lists the constants, fields and functions of each in the same words, and
/// fails on any line that only one has.</summary>
static class Drift
{
    const BindingFlags Statics = BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;

    // The types that hold the header's constants, and their prefixes there.
    static readonly Dictionary<string, string> Prefixes = new Dictionary<string, string>
    {
        ["BodyPlan"] = "QV_ANATOMY_", ["HumanoidPart"] = "QV_PART_", ["QvField"] = "QV_FIELD_",
        ["CreatureFlags"] = "QV_FLAG_", ["ThirstLevel"] = "QV_LEVEL_", ["DebuffKind"] = "QV_DEBUFF_",
        ["CauseOfDeath"] = "QV_DEATH_", ["EventKinds"] = "QV_EVENT_", ["VitalsStatus"] = "QV_", ["Native"] = "",
    };

    static readonly Dictionary<Type, string> Scalars = new Dictionary<Type, string>
    {
        [typeof(byte)] = "uint8_t", [typeof(int)] = "int32_t", [typeof(uint)] = "uint32_t", [typeof(long)] = "int64_t",
        [typeof(ulong)] = "uint64_t", [typeof(double)] = "double", [typeof(UIntPtr)] = "size_t",
        [typeof(IntPtr)] = "address",
    };

    static int Main(string[] arguments)
    {
        List<string> header = OfHeader(File.ReadAllText(arguments[0])).ToList();
        List<string> binding = OfBinding(Assembly.LoadFile(Path.GetFullPath(arguments[1]))).ToList();
        List<string> faults = header.Except(binding).Select(fact => "only in the header: " + fact)
            .Concat(binding.Except(header).Select(fact => "only in C#: " + fact))
            .ToList();
        faults.ForEach(Console.WriteLine);
        Console.WriteLine($"{header.Intersect(binding).Count()} constants, fields and functions agree");
        return faults.Count == 0 ? 0 : 1;
    }

    static IEnumerable<string> OfHeader(string header)
    {
        header = Regex.Replace(header, "//.*", "").Replace("QvStatus", "int32_t");
        var constants = new Dictionary<string, string>();
        foreach (string[] constant in Matches(header, @"#define (QV_\w+) (.+)"))
        {
            constants[constant[1]] = constant[2];
            yield return $"{constant[1]} = {constant[2]}"
                .Replace("UINT32_MAX", $"{uint.MaxValue}").Replace("INT64_MAX", $"{long.MaxValue}");
        }
        foreach (string[] type in Matches(header, @"typedef struct (\w+) \{([^}]*)\}"))
        {
            int offset = 0;
            foreach (string[] field in Matches(type[2], @"\s*([^;]+?) (\w+)(?:\[(\w+)\])?;"))
            {
                string count = field[3] == "" ? "1" : constants.ContainsKey(field[3]) ? constants[field[3]] : field[3];
                // A type of another size fails by its name, so offsets can be counted in words.
                yield return Field(type[1], field[2], field[1], offset, 4 * int.Parse(count));
                offset += 4 * int.Parse(count);
            }
            yield return $"sizeof {type[1]} = {offset}";
        }
        foreach (string[] function in Matches(header, @"(?m)^(\w[\w *]*?)(qv_\w+)\(([^)]*)\);"))
        {
            var parameters = function[3].Split(',').Where(text => text != "void")
                .Select(text => Bare(Regex.Replace(text, @"\w+$", "")));
            string result = function[1].Contains("*") ? "address" : Bare(function[1]);
            yield return $"Cdecl {result} {function[2]}({string.Join(", ", parameters)})";
        }
    }

    static IEnumerable<string> OfBinding(Assembly assembly)
    {
        Type[] types = assembly.GetTypes().Where(type => type.Namespace == "QudVitals" && !type.IsNested).ToArray();
        foreach (Type type in types.Where(type => Prefixes.ContainsKey(type.Name) || type.IsEnum))
        {
            if (type.Name == "RuleId") continue;
            foreach (FieldInfo constant in type.GetFields(Statics).Where(field => field.IsLiteral))
            {
                string name = Prefixes[type.Name] + (type.Name == "Native" ? constant.Name : Snake(constant.Name));
                object value = constant.GetRawConstantValue();
                bool emptySet = type.IsDefined(typeof(FlagsAttribute)) && Equals(value, 0u);
                if (!emptySet && name.StartsWith("QV_")) yield return $"{name.ToUpperInvariant()} = {value}";
            }
        }
        foreach (Type type in types.Where(type => type.Name.StartsWith("Qv") && !type.IsEnum))
        {
            foreach (FieldInfo field in type.GetFields())
            {
                Type held = field.FieldType;
                int size = Marshal.SizeOf(held.IsEnum ? Enum.GetUnderlyingType(held) : held);
                yield return Field(type.Name, field.Name, CName(held), (int)Marshal.OffsetOf(type, field.Name), size);
            }
            yield return $"sizeof {type.Name} = {Marshal.SizeOf(type)}";
        }
        foreach (string fact in OfRules(assembly.GetType("QudVitals.RuleSet"), assembly.GetType("QudVitals.RuleId")))
            yield return fact;
        foreach (FieldInfo function in assembly.GetType("QudVitals.Native").GetFields())
        {
            MethodInfo call = function.FieldType.GetMethod("Invoke");
            var marked = function.FieldType.GetCustomAttribute<UnmanagedFunctionPointerAttribute>();
            string parameters = string.Join(", ", call.GetParameters().Select(CName));
            string name = function.Name.Replace("_own", "");
            yield return $"{marked?.CallingConvention} {CName(call.ReturnType)} {name}({parameters})";
        }
    }

    // QvRules is an array of words in C#, whose layout and units are what RuleSet takes them to be.
    static IEnumerable<string> OfRules(Type ruleSet, Type ruleId)
    {
        int size = 4 * (int)ruleSet.GetField("WordCount", Statics).GetRawConstantValue(), end = 0;
        var suffixes = new Dictionary<int, string> { [1] = "", [100] = "_centi", [1000] = "_milli" };
        yield return Field("QvRules", "tag", "uint32_t", 0, 4);
        foreach (object rule in Enum.GetValues(ruleId))
        {
            int offset = 4 * (int)ruleSet.GetMethod("WordOf", Statics).Invoke(null, new[] { rule });
            string suffix = suffixes[(int)ruleSet.GetMethod("ScaleOf", Statics).Invoke(null, new[] { rule })];
            yield return Field("QvRules", Snake(rule.ToString()) + suffix, "int32_t", offset, 4);
            end = offset + 4;
        }
        yield return Field("QvRules", "reserved", "uint32_t", end, size - end);
        yield return $"sizeof QvRules = {size}";
    }

    // Rules are passed by their first word, and absent dice as a null address.
    static string CName(ParameterInfo parameter) =>
        parameter.Name == "rules" && parameter.ParameterType == typeof(int).MakeByRefType() ? "QvRules*"
        : parameter.Name == "dice" && parameter.ParameterType == typeof(IntPtr) ? "QvDice*"
        : CName(parameter.ParameterType);

    static string CName(Type type) =>
        Scalars.ContainsKey(type) ? Scalars[type]
        : type.HasElementType ? CName(type.GetElementType()) + "*"
        : type.IsEnum ? CName(Enum.GetUnderlyingType(type))
        : type.Name.StartsWith("Words") ? string.Join("|", type.GetFields().Select(f => CName(f.FieldType)).Distinct())
        : type.Name;

    static string Field(string type, string name, string held, int offset, int size) =>
        $"{held} {type}.{name}, {size} bytes at {offset}";

    static string Bare(string type) => Regex.Replace(type, @"\b(const|struct)\b|\s", "").Replace("char*", "address");

    static string Snake(string name) => Regex.Replace(name, "(?<=.)[A-Z]", "_$0").ToLowerInvariant();

    static IEnumerable<string[]> Matches(string text, string pattern) =>
        Regex.Matches(text, pattern).Cast<Match>().Select(m => m.Groups.Cast<Group>().Select(g => g.Value).ToArray());
}
