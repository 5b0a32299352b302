// The constants behind `new[] { 1, 2, 3 }` and `ReadOnlySpan<int> x = [1, 2, 3]`. The loader is slow to find them, and
// programs ask in their innermost loops, so what it says is remembered by the low bits of the field's id.
// An entry is read or written with no call in between, so that no other thread can see half of one.
using System.Reflection;

namespace System.Runtime.CompilerServices;

internal static class FieldData
{
    private const int TableSize = 64;
    private const int LongestKept = 64;

    private static Place[] places;
    private static Template[] templates;

    private struct Place
    {
        public nint Field;
        public nint Address;
        public int Size;
    }

    private struct Template
    {
        public nint Field;
        // Made when a field is asked for twice in a row, since most are asked for once.
        public Array Copy;
    }

    public static nint AddressOf(nint field, out int size)
    {
        ref Place place = ref (places ??= new Place[TableSize])[field & (TableSize - 1)];
        if (place.Field != field || place.Address == 0)
        {
            nint address = TypeSystem.StaticAddress(field);
            place.Size = TypeSystem.Size(TypeSystem.FieldType(field));
            place.Address = address;
            place.Field = field;
        }
        size = place.Size;
        return place.Address;
    }

    public static void Initialize(Array array, nint field)
    {
        ref Template template = ref (templates ??= new Template[TableSize])[field & (TableSize - 1)];
        bool isKnown = template.Field == field;
        Array copy = template.Copy;
        if (isKnown && copy?.Length == array.Length && Array.TryCopyQuickly(copy, 0, array, 0, array.Length))
        {
            return;
        }
        RuntimeHelpers.CopyInitialData(array, field);
        bool isWorthKeeping = isKnown && array.Length <= LongestKept && array.PlainElementSize != 0;
        template.Copy = isWorthKeeping ? Unsafe.As<Array>(array.MemberwiseClone()) : null;
        template.Field = field;
    }
}
