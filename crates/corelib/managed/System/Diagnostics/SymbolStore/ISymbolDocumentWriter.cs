// A source file that generated code can point to.
namespace System.Diagnostics.SymbolStore;

public interface ISymbolDocumentWriter
{
    void SetCheckSum(Guid algorithmId, byte[] checkSum);
    void SetSource(byte[] source);
}
