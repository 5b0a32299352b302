// Making the same dynamic method again and again takes no more memory, and methods that differ stay apart.
using System;
using System.Reflection.Emit;

long total = 0;
for (int i = 0; i < 3000; i++)
    total += Adder("lambda_method" + i, i % 3).CreateDelegate<Func<int, int>>()(i);
Console.WriteLine(total);

// This one shares its image under another name, and is called by a later method.
DynamicMethod callee = Adder("lambda_method9999", 2);
Console.WriteLine(callee.Invoke(null, [1]));
var caller = new DynamicMethod("Caller", typeof(int), [typeof(int)]);
ILGenerator code = caller.GetILGenerator();
code.Emit(OpCodes.Ldarg_0);
code.Emit(OpCodes.Call, callee);
code.Emit(OpCodes.Call, Adder("lambda_method1", 1));
code.Emit(OpCodes.Ret);
Console.WriteLine(caller.Invoke(null, [10]));

static DynamicMethod Adder(string name, int amount)
{
    var method = new DynamicMethod(name, typeof(int), [typeof(int)]);
    ILGenerator code = method.GetILGenerator();
    code.Emit(OpCodes.Ldarg_0);
    code.Emit(OpCodes.Ldc_I4, amount);
    code.Emit(OpCodes.Add);
    code.Emit(OpCodes.Ret);
    return method;
}
