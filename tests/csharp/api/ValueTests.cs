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

    public static void ADefaultOutcomeIsAnEmptySuccess() =>
        Equal("True None 0", $"{default(Outcome).Ok} {default(Outcome).Events} {default(Outcome).Actions}");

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
