/// <summary>Some parts' numbers. Use foreach for them from the lowest, which allocates nothing.</summary>
public struct PartSet : IReadOnlyCollection<int>
{
    /// <summary>The set with these <see cref="Bits"/>, such as <see cref="Outcome.Parts"/>.</summary>
    public PartSet(ulong bits) => Bits = bits;

    /// <summary>Part n is bit n.</summary>
    public ulong Bits { get; }

    /// <summary>How many there are.</summary>
    public int Count
    {
        get
        {
            int count = 0;
            for (ulong rest = Bits; rest != 0; rest &= rest - 1) count++;
            return count;
        }
    }

    /// <summary>Whether this number is among them.</summary>
    public bool Contains(int part) => part >= 0 && part < Native.QV_MAX_PARTS && (Bits >> part & 1) != 0;

    /// <summary>The numbers, from the lowest.</summary>
    public Enumerator GetEnumerator() => new Enumerator(Bits);

    IEnumerator<int> IEnumerable<int>.GetEnumerator() => GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    /// <summary>Walks a set's numbers.</summary>
    public struct Enumerator : IEnumerator<int>
    {
        ulong rest;

        internal Enumerator(ulong bits) : this() => rest = bits;

        /// <summary>The number that it has reached.</summary>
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
