// Faults in declarations are told where they are, and not again at each use.

.class public sealed Point extends [mscorlib]System.ValueType
{
    .field public class Point[] neighbours //~ wrong-keyword: write `valuetype`
    .field public !0 item //~ bad-type: not declared
}

.class public sealed Last {}
.class public Later extends Last {} //~ bad-type: cannot be a base class
.class public Latest extends Later {}

.class interface public abstract IShape
{
    .method public abstract virtual instance void Draw() {}
}

.class public Square implements IShape //~ bad-type: `IShape::Draw` does not have an implementation
{
    .method public instance void Draw() { ret }
}

.class public Resource implements [mscorlib]System.IDisposable {} //~ bad-type: Dispose
.class public Fault extends [mscorlib]System.Exeption {} //~ missing-type: `System.Exception`

.class public Worker
{
    .method public instance int32 .ctor() { ldc.i4.0 ret } //~ bad-method: constructor
    .method public static void Use(valuetype Worker worker) { ret } //~ wrong-keyword: write `class`
}

.method static string main() //~ bad-entry-point: must return
{
    .entrypoint
    .locals init (class Point point) //~ wrong-keyword
    ldnull
    castclass Square
    pop
    ldnull
    ret
}
