// How the untyped collections describe themselves to a serializer, as Generic/Serialization.cs does for the others.
using System.Collections.Generic;
using System.Linq;
using System.Runtime.Serialization;

namespace System.Collections
{
    public partial class Hashtable : ISerializable, IDeserializationCallback
    {
        protected Hashtable(SerializationInfo info, StreamingContext context) : this() =>
            PendingSerialization.Put(this, info);

        public virtual void GetObjectData(SerializationInfo info, StreamingContext context)
        {
            Throw.IfNull(info).AddValue("LoadFactor", _load);
            info.AddValue("Version", _version);
            if (_comparer is null or SplitComparer)
            {
                info.AddValue("Comparer", comparer, typeof(IComparer));
                info.AddValue("HashCodeProvider", hcp, typeof(IHashCodeProvider));
            }
            else
            {
                info.AddValue("KeyComparer", _comparer, typeof(IEqualityComparer));
            }
            info.AddValue("HashSize", _slots.Length);
            info.AddValue("Keys", Keys.Cast<object>().ToArray(), typeof(object[]));
            info.AddValue("Values", Values.Cast<object>().ToArray(), typeof(object[]));
        }

        public virtual void OnDeserialization(object sender)
        {
            if (!PendingSerialization.TryTake(this, out SerializationInfo info)) return;
            _load = info.GetSingle("LoadFactor");
            _slots = new Slot[Primes.AtLeast(info.GetInt32("HashSize"))];
            foreach (SerializationEntry part in info)
            {
                if (part.Name == "KeyComparer") _comparer = info.Get<IEqualityComparer>(part.Name);
                if (part.Name == "Comparer" && part.Value != null) comparer = info.Get<IComparer>(part.Name);
                if (part.Name == "HashCodeProvider" && part.Value != null) hcp = info.Get<IHashCodeProvider>(part.Name);
            }
            foreach (var (key, value) in info.Get<object[]>("Keys").Zip(info.Get<object[]>("Values")))
            {
                Store(key, value, overwrite: false);
            }
        }
    }

    public sealed partial class BitArray : ISerializable
    {
        private BitArray(SerializationInfo info, StreamingContext context) : this(info.Get<int[]>("m_array")) =>
            Length = info.GetInt32("m_length");

        void ISerializable.GetObjectData(SerializationInfo info, StreamingContext context)
        {
            Throw.IfNull(info).AddValue("m_array", _words.Clone());
            info.AddValue("m_length", _length);
            info.AddValue("_version", 0);
        }
    }
}

namespace System.Collections.Specialized
{
    public partial class OrderedDictionary : ISerializable, IDeserializationCallback
    {
        protected OrderedDictionary(SerializationInfo info, StreamingContext context) : this() =>
            PendingSerialization.Put(this, info);

        public virtual void GetObjectData(SerializationInfo info, StreamingContext context)
        {
            Throw.IfNull(info).AddValue("KeyComparer", _comparer, typeof(IEqualityComparer));
            info.AddValue("ReadOnly", IsReadOnly);
            info.AddValue("InitialCapacity", _pairs.Capacity);
            info.AddValue("ArrayList", this.Cast<object>().ToArray());
        }

        void IDeserializationCallback.OnDeserialization(object sender) => OnDeserialization(sender);

        protected virtual void OnDeserialization(object sender)
        {
            if (!PendingSerialization.TryTake(this, out SerializationInfo info)) return;
            Create(info.GetInt32("InitialCapacity"), info.Get<IEqualityComparer>("KeyComparer"));
            foreach (DictionaryEntry entry in info.Get<object[]>("ArrayList")) Add(entry.Key, entry.Value);
            IsReadOnly = info.GetBoolean("ReadOnly");
        }
    }
}
