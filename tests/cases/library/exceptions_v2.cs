// C# 2: layered exceptions, a serializable type and a hand-written enumerator.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Runtime.Serialization;
using System.Text;

[assembly: System.Reflection.AssemblyTitle("Stock")]
[assembly: System.Reflection.AssemblyVersion("1.2.0.0")]

[Serializable]
public class StockException : Exception, ISerializable
{
    public StockException(string message, Exception inner) : base(message, inner) { HelpLink = "help:stock"; }
    protected StockException(SerializationInfo info, StreamingContext context) : base(info, context) { }
    public override void GetObjectData(SerializationInfo info, StreamingContext context) { base.GetObjectData(info, context); }
}

[DataContract]
public struct Part : IFormattable
{
    [DataMember] public string Code;
    [DataMember] public short Count;

    public string ToString(string format, IFormatProvider provider)
    {
        if (format == "L") return Code + " x " + Count.ToString("N0", provider);
        if (String.IsNullOrEmpty(format)) return Code;
        throw new FormatException(String.Format(CultureInfo.CurrentCulture, "'{0}' is unknown.", format));
    }
}

public class Stock : IEnumerable
{
    private Hashtable parts = new Hashtable();

    public void Load(string line)
    {
        try
        {
            string[] cells = line.Split(new char[] { ':' }, 2);
            Part part;
            part.Code = cells[0];
            part.Count = Int16.Parse(cells[1]);
            parts.Add(part.Code, part);
        }
        catch (Exception e) { throw new StockException("Bad line \"" + line + "\"", e); }
    }

    public IEnumerator GetEnumerator()
    {
        ArrayList keys = new ArrayList(parts.Keys);
        keys.Sort();
        foreach (string key in ArrayList.ReadOnly(keys)) yield return parts[key];
    }
}

public class Program
{
    public static void Main()
    {
        AppDomain.CurrentDomain.ProcessExit += delegate { Console.WriteLine("bye"); };
        Console.WriteLine(typeof(Program).Assembly.GetName().Version);
        object[] titles = typeof(Program).Assembly.GetCustomAttributes(typeof(System.Reflection.AssemblyTitleAttribute), false);
        Console.WriteLine(((System.Reflection.AssemblyTitleAttribute)titles[0]).Title);
        Stock stock = new Stock();
        foreach (string line in new string[] { "b:1200", "a:7", "c", "d:x", "e:99999", "a:1" })
        {
            try { stock.Load(line); }
            catch (StockException e)
            {
                for (Exception at = e; at != null; at = at.InnerException)
                    Console.WriteLine("{0} 0x{1:X8} {2}", at.GetType().Name, at.HResult, at.Message);
            }
        }
        foreach (Part part in stock) Console.WriteLine("{0} {0:L}", part);
    }
}
