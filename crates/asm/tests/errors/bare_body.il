IL_0000: ldstr "hello" //~ misplaced put the code in a method
IL_0005: call void [mscorlib]System.Console::WriteLine(string)
IL_000a: ret
