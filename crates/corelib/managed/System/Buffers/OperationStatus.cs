// How far a step of decoding or encoding got.
namespace System.Buffers;

public enum OperationStatus { Done, DestinationTooSmall, NeedMoreData, InvalidData }
