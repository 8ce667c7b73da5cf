using System;

namespace XRL.World.Parts
{
    /// <summary>Tells the mod about the player's actions and turns. It is on the player only during a recording. It has
    /// no fields, so a save holds nothing but its name.</summary>
    [Serializable]
    public class QudVitalsMod_Listener : IPart
    {
        public override bool WantEvent(int ID, int cascade) =>
            ID == BeginTakeActionEvent.ID || ID == EndTurnEvent.ID || base.WantEvent(ID, cascade);

        public override bool HandleEvent(BeginTakeActionEvent E)
        {
            global::QudVitalsMod.Wishes.Record(ParentObject, (recorder, now) => recorder.Action(now));
            return base.HandleEvent(E);
        }

        public override bool HandleEvent(EndTurnEvent E)
        {
            global::QudVitalsMod.Wishes.Record(ParentObject, (recorder, now) => recorder.Turn(now));
            return base.HandleEvent(E);
        }
    }
}
