// The fields below are assigned by the library or by reflection, so the compiler thinks that they are
// never set.
#pragma warning disable 649

// The C ABI as qud_vitals.h declares it, with the same names.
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

    // Each public field is bound to the function that has its name. A field that ends in _own is bound
    // to the same function, but its type lets you pass null for the dice.

    //= functions
}

// These structs have sequential layout and hold only 32-bit words, so they are pinned instead of
// marshalled. Each word of an array is its own field, because a fixed buffer would need unsafe code and
// ByValArray would allocate.

//= structs
