/// <summary>A set of part numbers. Use foreach to get them from the lowest up without allocating.</summary>
public partial struct PartSet : IReadOnlyCollection<int>
{
    /// <summary>Makes a set from a mask, such as <see cref="Outcome.Parts"/>.</summary>
    public PartSet(ulong bits) => Bits = bits;

    /// <summary>The set as a mask, in which part n is bit n.</summary>
    public ulong Bits { get; }

    /// <summary>The number of parts in the set.</summary>
    public int Count
    {
        get
        {
            int count = 0;
            for (ulong rest = Bits; rest != 0; rest &= rest - 1) count++;
            return count;
        }
    }

    /// <summary>Whether the part is in the set.</summary>
    public bool Contains(int part) => part >= 0 && part < Native.QV_MAX_PARTS && (Bits >> part & 1) != 0;

    /// <summary>Lists the part numbers from the lowest up.</summary>
    public Enumerator GetEnumerator() => new Enumerator(Bits);

    IEnumerator<int> IEnumerable<int>.GetEnumerator() => GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    /// <summary>Enumerates the part numbers in a set.</summary>
    public struct Enumerator : IEnumerator<int>
    {
        ulong rest;

        internal Enumerator(ulong bits) : this() => rest = bits;

        /// <summary>The current part number.</summary>
        public int Current { get; private set; }

        object IEnumerator.Current => Current;

        /// <summary>Goes to the next number, if there is one.</summary>
        public bool MoveNext()
        {
            if (rest == 0) return false;
            while ((rest >> Current & 1) == 0) Current++;
            rest &= rest - 1;
            return true;
        }

        /// <summary>Does nothing.</summary>
        public void Dispose() { }

        void IEnumerator.Reset() => throw new NotSupportedException();
    }
}
