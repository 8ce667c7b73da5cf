// qud-vitals for C#: Caves of Qud's Thirst and Regeneration mechanics (unofficial). MIT OR Apache-2.0.
//= notice
//
// Add this file to your sources, ship the native library with your program, and say which folder it is in:
//
//     VitalsLibrary.Load(modFolder);
//     var pilgrim = new Creature(RuleSet.Classic, seed: 7) { Drams = 2 };
//     foreach (VitalsEvent happened in pilgrim.Pass(500)) Console.WriteLine(happened);
//
// - Water and HP are decimals. Water is exact to a thousandth, and HP to a hundredth.
// - A refusal that can happen in normal play is returned in the Outcome. A mistake in your call throws
//   an exception. In both cases nothing has changed.
// - Threads may share rule sets. Only one thread at a time may use a creature, or a batch and its members.
//
// The binding is one file of C# 7.2 with no unsafe code, because some games compile a mod's sources
// themselves.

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

// Your mod may reference another mod that also has this file. The compiler then rightly uses your copy,
// and warns.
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
