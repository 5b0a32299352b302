// The interfaces of COM that libraries name in their signatures. A program may implement them itself.
namespace System.Runtime.InteropServices.ComTypes;

public interface IBindCtx
{
    void RegisterObjectBound(object punk);
    void RevokeObjectBound(object punk);
    void ReleaseBoundObjects();
    void SetBindOptions(ref BIND_OPTS pbindopts);
    void GetBindOptions(ref BIND_OPTS pbindopts);
    void GetRunningObjectTable(out IRunningObjectTable pprot);
    void RegisterObjectParam(string pszKey, object punk);
    void GetObjectParam(string pszKey, out object ppunk);
    void EnumObjectParam(out IEnumString ppenum);
    int RevokeObjectParam(string pszKey);
}

public interface IEnumMoniker
{
    int Next(int celt, IMoniker[] rgelt, nint pceltFetched);
    int Skip(int celt);
    void Reset();
    void Clone(out IEnumMoniker ppenum);
}

public interface IEnumString
{
    int Next(int celt, string[] rgelt, nint pceltFetched);
    int Skip(int celt);
    void Reset();
    void Clone(out IEnumString ppenum);
}

public interface IMoniker
{
    void GetClassID(out Guid pClassID);
    int IsDirty();
    void Load(IStream pStm);
    void Save(IStream pStm, bool fClearDirty);
    void GetSizeMax(out long pcbSize);
    void BindToObject(IBindCtx pbc, IMoniker pmkToLeft, ref Guid riidResult, out object ppvResult);
    void BindToStorage(IBindCtx pbc, IMoniker pmkToLeft, ref Guid riid, out object ppvObj);
    void Reduce(IBindCtx pbc, int dwReduceHowFar, ref IMoniker ppmkToLeft, out IMoniker ppmkReduced);
    void ComposeWith(IMoniker pmkRight, bool fOnlyIfNotGeneric, out IMoniker ppmkComposite);
    void Enum(bool fForward, out IEnumMoniker ppenumMoniker);
    int IsEqual(IMoniker pmkOtherMoniker);
    void Hash(out int pdwHash);
    int IsRunning(IBindCtx pbc, IMoniker pmkToLeft, IMoniker pmkNewlyRunning);
    void GetTimeOfLastChange(IBindCtx pbc, IMoniker pmkToLeft, out FILETIME pFileTime);
    void Inverse(out IMoniker ppmk);
    void CommonPrefixWith(IMoniker pmkOther, out IMoniker ppmkPrefix);
    void RelativePathTo(IMoniker pmkOther, out IMoniker ppmkRelPath);
    void GetDisplayName(IBindCtx pbc, IMoniker pmkToLeft, out string ppszDisplayName);
    void ParseDisplayName(
        IBindCtx pbc, IMoniker pmkToLeft, string pszDisplayName, out int pchEaten, out IMoniker ppmkOut);
    int IsSystemMoniker(out int pdwMksys);
}

public interface IRunningObjectTable
{
    int Register(int grfFlags, object punkObject, IMoniker pmkObjectName);
    void Revoke(int dwRegister);
    int IsRunning(IMoniker pmkObjectName);
    int GetObject(IMoniker pmkObjectName, out object ppunkObject);
    void NoteChangeTime(int dwRegister, ref FILETIME pfiletime);
    int GetTimeOfLastChange(IMoniker pmkObjectName, out FILETIME pfiletime);
    void EnumRunning(out IEnumMoniker ppenumMoniker);
}

public interface IStream
{
    void Read(byte[] pv, int cb, nint pcbRead);
    void Write(byte[] pv, int cb, nint pcbWritten);
    void Seek(long dlibMove, int dwOrigin, nint plibNewPosition);
    void SetSize(long libNewSize);
    void CopyTo(IStream pstm, long cb, nint pcbRead, nint pcbWritten);
    void Commit(int grfCommitFlags);
    void Revert();
    void LockRegion(long libOffset, long cb, int dwLockType);
    void UnlockRegion(long libOffset, long cb, int dwLockType);
    void Stat(out STATSTG pstatstg, int grfStatFlag);
    void Clone(out IStream ppstm);
}

public interface ITypeComp
{
    void Bind(
        string szName, int lHashVal, short wFlags, out ITypeInfo ppTInfo, out DESCKIND pDescKind,
        out BINDPTR pBindPtr);
    void BindType(string szName, int lHashVal, out ITypeInfo ppTInfo, out ITypeComp ppTComp);
}

public interface ITypeInfo
{
    void GetTypeAttr(out nint ppTypeAttr);
    void GetTypeComp(out ITypeComp ppTComp);
    void GetFuncDesc(int index, out nint ppFuncDesc);
    void GetVarDesc(int index, out nint ppVarDesc);
    void GetNames(int memid, string[] rgBstrNames, int cMaxNames, out int pcNames);
    void GetRefTypeOfImplType(int index, out int href);
    void GetImplTypeFlags(int index, out IMPLTYPEFLAGS pImplTypeFlags);
    void GetIDsOfNames(string[] rgszNames, int cNames, int[] pMemId);
    void Invoke(
        object pvInstance, int memid, short wFlags, ref DISPPARAMS pDispParams, nint pVarResult, nint pExcepInfo,
        out int puArgErr);
    void GetDocumentation(
        int index, out string strName, out string strDocString, out int dwHelpContext, out string strHelpFile);
    void GetDllEntry(int memid, INVOKEKIND invKind, nint pBstrDllName, nint pBstrName, nint pwOrdinal);
    void GetRefTypeInfo(int hRef, out ITypeInfo ppTI);
    void AddressOfMember(int memid, INVOKEKIND invKind, out nint ppv);
    void CreateInstance(object pUnkOuter, ref Guid riid, out object ppvObj);
    void GetMops(int memid, out string pBstrMops);
    void GetContainingTypeLib(out ITypeLib ppTLB, out int pIndex);
    void ReleaseTypeAttr(nint pTypeAttr);
    void ReleaseFuncDesc(nint pFuncDesc);
    void ReleaseVarDesc(nint pVarDesc);
}

public interface ITypeLib
{
    int GetTypeInfoCount();
    void GetTypeInfo(int index, out ITypeInfo ppTI);
    void GetTypeInfoType(int index, out TYPEKIND pTKind);
    void GetTypeInfoOfGuid(ref Guid guid, out ITypeInfo ppTInfo);
    void GetLibAttr(out nint ppTLibAttr);
    void GetTypeComp(out ITypeComp ppTComp);
    void GetDocumentation(
        int index, out string strName, out string strDocString, out int dwHelpContext, out string strHelpFile);
    bool IsName(string szNameBuf, int lHashVal);
    void FindName(string szNameBuf, int lHashVal, ITypeInfo[] ppTInfo, int[] rgMemId, ref short pcFound);
    void ReleaseTLibAttr(nint pTLibAttr);
}
