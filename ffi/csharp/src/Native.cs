// The library, or reflection, assigns the fields below.
#pragma warning disable 649

// The C ABI as qud_vitals.h declares it, under its names.
sealed class Native
{
    internal readonly RuleSet Classic, Overhaul;

    internal Native(Func<string, IntPtr> symbol)
    {
        uint abi = ((AbiVersion)Function(symbol, nameof(qv_abi_version), typeof(AbiVersion)))();
        if (abi < QV_ABI_VERSION)
            throw new NotSupportedException($"its ABI version is {abi}, and {QV_ABI_VERSION} or later is needed");
        foreach (FieldInfo field in typeof(Native).GetFields())
            field.SetValue(this, Function(symbol, field.Name.Replace("_own", ""), field.FieldType));
        Classic = new RuleSet(qv_rules_classic());
        Overhaul = new RuleSet(qv_rules_overhaul());
    }

    static Delegate Function(Func<string, IntPtr> symbol, string name, Type type)
    {
        IntPtr address = symbol(name);
        if (address == IntPtr.Zero) throw new NotSupportedException($"it has no function {name}");
        return Marshal.GetDelegateForFunctionPointer(address, type);
    }

    const CallingConvention C = CallingConvention.Cdecl;

    //= constants

    // Each public field is bound to the function of its name. One that ends in _own is the same function, typed to
    // take null for its dice.

    //= functions
}

// Structs are laid out in sequence, and hold only 32-bit words, so they are pinned and never marshalled.
// An array is a field for each word: a fixed buffer would need unsafe code, and ByValArray would allocate.

//= structs
