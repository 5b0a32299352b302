// Assemblies, modules, exports, resources, and the directives that leave no trace.
#define VERSION "1:2:3:4"
#ifdef VERSION
.assembly manifest { .ver VERSION .locale "fr" .publickey = (01 02) }
#else
.assembly wrong {}
#endif
.assembly extern retargetable System.Runtime as runtime { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 10:0:0:0 }
.module 'my module.dll'
.custom instance void [runtime]System.CLSCompliantAttribute::.ctor(bool) = { bool(false) }
.module extern other.netmodule
.file other.netmodule .hash = (AA BB)
.class extern forwarder System.Uri { .assembly extern runtime }
.class extern Inner { .class extern System.Uri }
.class extern public Moved { .file other.netmodule .class 0x02000002 }
.mresource public greeting { .data bytearray (68 69) }
.imagebase 0x400000
.file alignment 0x200
.subsystem 2
.language '3F5162F8-07C6-11D3-9053-00C04FA302A1'
.method static void main() {
  .entrypoint
  .line 3,3 : 5,20 'main.cs'
  call void [.module other.netmodule]::Start();
  ret
}
