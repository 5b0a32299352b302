// IndentedTextWriter indents after every kind of WriteLine, and not after a newline inside a string.
using System;
using System.CodeDom.Compiler;
using System.Text;

var writer = new IndentedTextWriter(Console.Out, "> ");
writer.WriteLine("start");
writer.Indent++;
writer.WriteLine("");
writer.WriteLine("one\ntwo");
writer.WriteLine(1.5);
writer.WriteLine("{0} {1}", "a", 2);
writer.WriteLine("span".AsSpan());
writer.WriteLine(new StringBuilder("builder"));
writer.WriteLine((object)null);
writer.WriteLine(['x', 'y']);
await writer.WriteLineAsync("later");
writer.WriteLineNoTabs("bare");
writer.Write("");
writer.Indent++;
writer.WriteLine('!');
writer.WriteLine("end");
