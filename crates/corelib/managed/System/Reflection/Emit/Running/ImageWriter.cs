// Collects the rows and bodies of one image, has the VM write it as an ordinary assembly, and opens it.
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace System.Reflection.Emit;

// One column of a row: a number or token, a name, or a blob.
internal readonly struct Cell
{
    private readonly int number;
    private readonly object content;

    private Cell(int number, object content)
    {
        this.number = number;
        this.content = content;
    }

    public static implicit operator Cell(int number) => new(number, null);
    public static implicit operator Cell(string text) => new(0, text ?? "");
    public static implicit operator Cell(byte[] bytes) => new(0, bytes ?? []);

    public void WriteTo(BlobWriter records)
    {
        if (content is string text)
            records.Text(text);
        else if (content is byte[] bytes)
            records.Counted(bytes);
        else
            records.Int32(number);
    }
}

// The place of an image in the loader. Another image can refer to it before it is filled.
internal sealed class ImageSlot
{
    public nint Image { get; set; }

    public nint Reserve() => Image != TypeSystem.None ? Image : Image = Images.Reserve();
}

// `crates/metadata/src/writer/records.rs` describes the records.
internal sealed partial class ImageWriter
{
    private const int BodyRecord = 0x71;
    private const int DataRecord = 0x72;
    private const int DataAlignment = 8;

    private readonly BlobWriter records = new(512);
    private readonly int[] rowCounts = new int[(int)MetadataTable.GenericParamConstraint + 1];
    private int stringCount;
    private int dataLength;

    public ImageWriter(string assemblyName)
    {
        Add(MetadataTable.Module, 0, assemblyName);
        Add(MetadataTable.Assembly, 0, 0, 0, 0, 0, 0, (byte[])null, assemblyName, "");
        Add(MetadataTable.TypeDef, 0, "<Module>", "", 0, 1, 1);
    }

    public static int AssemblyToken => MetadataRow.NullToken(MetadataTable.Assembly) | 1;

    public int NextRow(MetadataTable table) => rowCounts[(int)table] + 1;

    // Gives the row's token. Columns that hold a GUID are left out.
    public int Add(MetadataTable table, params Cell[] cells)
    {
        records.Byte((int)table);
        foreach (Cell cell in cells)
            cell.WriteTo(records);
        return MetadataRow.NullToken(table) | ++rowCounts[(int)table];
    }

    // Gives the operand for `ldstr`.
    public int AddString(string text)
    {
        records.Byte((int)MetadataTable.UserString);
        records.Counted(MemoryMarshal.AsBytes(text.AsSpan()));
        return MetadataRow.NullToken(MetadataTable.UserString) | stringCount++;
    }

    // Gives the offset for a `FieldRva` row.
    public int AddData(byte[] data)
    {
        byte[] padded = [.. data, .. new byte[-data.Length & (DataAlignment - 1)]];
        records.Byte(DataRecord);
        records.Counted(padded);
        dataLength += padded.Length;
        return dataLength - padded.Length;
    }

    // It belongs to the next `MethodDef` row. Each clause is six words, as ECMA-335 II.25.4.6 has them.
    public void AddBody(byte[] code, int localsToken, bool initializesLocals, List<int> clauseWords)
    {
        records.Byte(BodyRecord);
        records.Byte(initializesLocals ? 1 : 0);
        records.Int32(localsToken);
        records.Counted(code);
        records.Counted(MemoryMarshal.AsBytes<int>(clauseWords.ToArray()));
    }

    // Lets the image's code use all that an assembly has, whatever its access.
    public void IgnoreAccessChecksTo(string assemblyName)
    {
        // The verifier knows the attribute by its name alone, so the class need not exist.
        int type = Add(MetadataTable.TypeRef, AssemblyReference(Images.LibraryId), "IgnoresAccessChecksToAttribute",
            "System.Runtime.CompilerServices");
        Signature signature = Signature.Of(SignatureKind.HasThis, null, [typeof(string)]);
        var value = new BlobWriter();
        value.Int16(BlobReader.Prolog);
        value.Text(assemblyName);
        value.Int16(0);
        Add(
            MetadataTable.CustomAttribute,
            AssemblyToken,
            Add(MetadataTable.MemberRef, type, ".ctor", Encode(signature)),
            value.ToArray());
    }

    // The same for two writers only if their rows, their code, the images that they refer to and `more` are.
    public string Digest(byte[] more)
    {
        var content = new BlobWriter();
        content.Counted(more);
        content.Counted(MemoryMarshal.AsBytes<long>(referencedImages.ToArray()));
        content.Counted(records.ToArray());
        return Convert.ToHexString(Security.Cryptography.SHA256.HashData(content.ToArray()));
    }

    // Gives the image, whose types will say that they are of `module`.
    public nint Open(ImageSlot slot, Module module)
    {
        nint image = slot.Reserve();
        Images.Open(image, Images.Write(records.ToArray()), module);
        for (int i = 0; i < referencedImages.Count; i++)
            Images.Bind(image, i + 1, (nint)referencedImages[i]);
        return image;
    }
}
