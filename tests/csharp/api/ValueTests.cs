using System;
using QudVitals;
using static Expect;

static class ValueTests
{
    public static void DefaultsNameNoPart()
    {
        Equal("None -1 None", $"{default(VitalsEvent).Kind} {default(VitalsEvent).Part} {default(VitalsEvent)}");
        Equal(null, default(PartInfo).Parent);
        Equal(-1, default(Outcome).GetEnumerator().Current.Part);
    }

    public static void ADefaultOutcomeIsNotASuccess()
    {
        Outcome none = default(Outcome);
        Equal("False None No outcome", $"{none.Ok} {none.Events} {none}");
        Equal(false, none.GetEnumerator().MoveNext());
        Throws<InvalidOperationException>(() => none.Status.ToString(), "default Outcome");
        Throws<InvalidOperationException>(() => none.Level.ToString(), "default Outcome");
    }

    public static void ASuccessInWhichNothingHappenedIsNotADefault()
    {
        Outcome nothing = new Creature(RuleSet.Classic, 0) { Water = 0 }.Pass(0);
        Equal("True Ok Dehydrated", $"{nothing.Ok} {nothing.Status} {nothing.Level}");
        Equal(false, nothing.Equals(default(Outcome)));
    }

    // A serializer that knows no converter reads every public property.
    public static void StateCannotBeStoredAsProperties()
    {
        var it = new Creature(RuleSet.Classic, 0);
        Throws<NotSupportedException>(() => GC.KeepAlive(it.SerializerGuard), "the bytes that Save returns");
        Throws<NotSupportedException>(() => GC.KeepAlive(it.Rules.SerializerGuard), "RuleSet");
        Throws<NotSupportedException>(() => GC.KeepAlive(it.ForecastInTurns().SerializerGuard), "Outlook");
    }

// .NET has only one AppDomain.
#if __MonoCS__
    static void Misbehave() => new Creature(RuleSet.Classic, 0).Sever(9);

    public static void AnExceptionLeavesItsAppDomainWhole()
    {
        AppDomain mod = AppDomain.CreateDomain("mod");
        var error = Throws<VitalsException>(() => mod.DoCallBack(Misbehave), "part is 9");
        Equal("NoSuchPart part", $"{error.Status} {error.ParamName}");
    }
#endif
}
