using System;
using System.Globalization;
using System.Linq;
using System.Reflection;
using QudVitals;

/// <summary>Assertions, and a Main that runs every public method of every class named ...Tests.</summary>
static class Expect
{
    static int Main()
    {
        // Messages must not depend on the player's decimal separator.
        var culture = (CultureInfo)CultureInfo.InvariantCulture.Clone();
        culture.NumberFormat.NumberDecimalSeparator = ",";
        CultureInfo.CurrentCulture = culture;

        MethodInfo[] tests = typeof(Expect).Assembly.GetTypes()
            .Where(type => type.Name.EndsWith("Tests"))
            .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
            .ToArray();
        int failed = 0;
        foreach (MethodInfo test in tests)
        {
            try
            {
                // Under wine 8, after one exception has left .NET's Invoke, the next one crashes the process.
                ((Action)test.CreateDelegate(typeof(Action)))();
            }
            catch (Exception error)
            {
                failed++;
                Console.WriteLine($"{test.DeclaringType?.Name}.{test.Name}: {error}");
            }
        }
        Console.WriteLine($"{tests.Length - failed} passed, {failed} failed");
        return failed == 0 && tests.Length > 0 ? 0 : 1;
    }

    public static void Equal<T>(T expected, T actual)
    {
        if (!Equals(expected, actual)) throw new Exception($"expected {expected}, and got {actual}");
    }

    public static void Events(string expected, Outcome outcome) => Equal(expected, outcome.ToString());

    public static void Same(Creature expected, Creature actual) =>
        Equal(BitConverter.ToString(expected.Save()), BitConverter.ToString(actual.Save()));

    public static T Throws<T>(Action action, params string[] words) where T : Exception
    {
        try
        {
            action();
        }
        catch (T error)
        {
            foreach (string word in words.Where(word => !error.Message.Contains(word)))
                throw new Exception($"'{error.Message}' does not say '{word}'");
            return error;
        }
        throw new Exception($"expected a {typeof(T).Name}");
    }

    public static void Misuse(VitalsStatus status, string words, Action action) =>
        Equal(status, Throws<VitalsException>(action, words).Status);
}
