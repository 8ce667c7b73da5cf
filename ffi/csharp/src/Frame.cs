// qud-vitals for C#: Caves of Qud's Thirst and Regeneration mechanics (unofficial). MIT OR Apache-2.0.
//= notice
//
// Copy this file among your sources, ship the native library, and say where it is:
//
//     VitalsLibrary.Load(modFolder);
//     var pilgrim = new Creature(RuleSet.Classic, seed: 7) { Drams = 2 };
//     foreach (VitalsEvent happened in pilgrim.Pass(500)) Console.WriteLine(happened);
//
// - Water and HP are decimals, exact to a thousandth and a hundredth.
// - A refusal that is part of play comes back in the Outcome. Misuse throws. Neither changes anything.
// - Rule sets may be shared between threads. A creature, or a batch and its members, is for one thread at a time.
//
// It is one file, in C# 7.2 with no unsafe code, because some games compile a mod's sources themselves.

using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Runtime.Serialization;
using System.Text;

// Another mod may carry this file too, and be referenced by yours. The compiler rightly prefers your copy.
#pragma warning disable 436

namespace QudVitals
{
    //= Library.cs

    //= RuleSet.cs

    //= Creature.cs

    //= Play.cs

    //= Forecasts.cs

    //= Outlook.cs

    //= Batch.cs

    //= Outcome.cs

    //= PartSet.cs

    //= Values.cs

    //= enums

    //= Errors.cs

    //= Units.cs

    //= Bounds.cs

    //= Dice.cs

    //= Loader.cs

    //= Native.cs
}
