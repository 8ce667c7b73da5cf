using System;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using XRL;

/// <summary>A recording, and what `vitals run` makes of it.</summary>
sealed class Run
{
    public static string Vitals;

    public Run(int number = 1)
    {
        Path = DataManager.SavePath($"vitals-{number}.txt");
        Lines = File.ReadAllLines(Path);
        (Status, Output) = Start(Vitals, $"run --json \"{Path}\"");
        Check.That(Status < 2 && !Output.Contains("\"refused\""), $"{Path} is not a clean scenario");
        Unmet = Regex.Matches(Output, "\"unmet\",\"line\":(\\d+)")
            .Select(match => int.Parse(match.Groups[1].Value)).ToArray();
    }

    public string Path { get; }
    public string[] Lines { get; }
    public int Status { get; }
    public string Output { get; }
    public int[] Unmet { get; }
    public string End => Output.TrimEnd().Split('\n').Last();

    public static (int, string) Start(string program, string arguments)
    {
        using var process = Process.Start(
            new ProcessStartInfo(program, arguments) { UseShellExecute = false, RedirectStandardOutput = true });
        string output = process.StandardOutput.ReadToEnd();
        process.WaitForExit();
        return (process.ExitCode, output);
    }

    /// <summary>A figure of the tally: thirst's or healing's "agree", "differ" or "followed".</summary>
    public int Tally(string of, string verdict) =>
        int.Parse(Regex.Match(Lines.Single(line => line.StartsWith("# " + of)), $@"(\d+) {verdict}").Groups[1].Value);

    public Run Passes()
    {
        Check.That(Status == 0, $"{Path} differs at lines {string.Join(" ", Unmet.Take(9))}");
        Check.Same(0, Tally("Thirst", "differ") + Tally("Healing", "differ"));
        return this;
    }

    /// <summary>The first unmet line is this one, after so many lines of `step`. Only its kind of line is
    /// unmet.</summary>
    public void FailsAt(string line, string step, int steps)
    {
        Check.That(Status == 1, $"{Path} hides the difference");
        Check.Same($"{line}, at {steps}", $"{Lines[Unmet[0] - 1]}, at {Lines.Take(Unmet[0]).Count(step.Equals)}");
        Check.Same(Unmet.Length, Tally(line.StartsWith("expect hp") ? "Healing" : "Thirst", "differ"));
    }
}

static class Check
{
    public static void That(bool truth, string otherwise)
    {
        if (!truth) throw new Exception(otherwise);
    }

    public static void Same<T>(T expected, T found) =>
        That(expected.Equals(found), $"expected {expected}\nbut found {found}");

    public static void Has(string text, string part) => That(text.Contains(part), $"no \"{part}\" in {text}");
}
