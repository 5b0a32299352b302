.method static main() { ret }   //~ syntax the result comes before the name
.method static int f() { ret }  //~ syntax did you mean `int32`?
.class C { .field int32 type }  //~ syntax `'type'`
.method static void g() {
  .maxstak 3                    //~ unknown-directive did you mean `.maxstack`?
  ldc.i4                        //~ syntax `ldc.i4` is incomplete
  ldc.i4 1 ; one                //~ syntax write `//`
  .locals init (Point p)        //~ syntax `class Point`
  call Console.WriteLine(string) //~ syntax write it like `call void
  call void C:Run()             //~ syntax `::`
  ldstr “curly”                 //~ unexpected-character straight quotes
  ldc.i4 –1                     //~ unexpected-character use `-`
  ldstr bytearray (41 0x)       //~ syntax hexadecimal byte
  ldstr "open                   //~ unterminated closing quote
  ret
.method static void h() { ret } //~ unbalanced-brace close the method
}                               //~ unbalanced-brace closes nothing
.class Open {                   //~ unbalanced-brace never closed
