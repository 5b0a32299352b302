// The smallest useful program.
//
//     cilvm run examples/hello.il

// The class library. Any of .NET's names for it will do: mscorlib, System.Runtime, System.Console, ...
.assembly extern mscorlib {}

// This program's own assembly.
.assembly hello {}

// A method need not belong to a class.
.method static void Main()
{
    .entrypoint     // The program starts here.
    .maxstack 1     // The evaluation stack never holds more than one value. Leave this out, and cilvm works it out.

    // Instructions name no operands of their own: they take them from the evaluation stack, and leave results there.
    ldstr "Hello, World!"                                   // Pushes a string.
    call void [mscorlib]System.Console::WriteLine(string)   // Pops it as the argument.
    ret                                                     // A void method returns with its stack empty.
}
