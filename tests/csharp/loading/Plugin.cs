using System;
using System.ComponentModel;
using System.IO;
using System.Reflection;

/// <summary>Loads the binding from bytes, as a game loads a mod, and never says where the native library is. It
/// prints whether a rule set comes back through the converter that Json.NET would use.</summary>
static class Plugin
{
    static void Main(string[] arguments)
    {
        Type type = Assembly.Load(File.ReadAllBytes(arguments[0])).GetType("QudVitals.RuleSet");
        object rules = type.GetProperty("Overhaul").GetValue(null);
        TypeConverter converter = TypeDescriptor.GetConverter(type);
        Console.WriteLine(rules.Equals(converter.ConvertFromString(converter.ConvertToString(rules))));
    }
}
