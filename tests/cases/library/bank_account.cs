// A textbook exercise: money, dates, events and exceptions.
using System;
using System.Linq;
using System.Collections.Generic;
using System.Globalization;

class InsufficientFundsException(decimal need) : Exception($"Short by {need:C}")
{
}

class Account
{
    readonly List<(DateTime When, decimal Sum, string Note)> log = new();
    public decimal Balance => log.Sum(t => t.Sum);

    public event EventHandler<decimal> Changed;
    public void Deposit(decimal d, DateTime t)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(d);
        log.Add((t, d, "in"));
        Changed?.Invoke(this, Balance);
    }

    public void Withdraw(decimal d, DateTime t)
    {
        if (d > Balance)
            throw new InsufficientFundsException(d - Balance);
        log.Add((t, -d, "out"));
    }

    public void Print()
    {
        foreach (var t in log)
            Console.WriteLine($"{t.When.ToShortDateString()}\t{t.Sum, 12:#,##0.00;(#,##0.00)}\t{t.Note}");
    }
}

class Program
{
    static void Main()
    {
        var a = new Account();
        var day = new DateTime(2024, 1, 31);
        a.Changed += (s, b) => Console.WriteLine($"{s.GetType().Name} {b:N2}");
        a.Deposit(decimal.Parse("1,250.75", NumberStyles.Currency, CultureInfo.InvariantCulture), day);
        a.Withdraw(200m, day.AddMonths(1));
        try
        {
            a.Withdraw(5000, day);
        }
        catch (InsufficientFundsException e)
        {
            Console.WriteLine(e.Message);
        }

        try
        {
            a.Deposit(-1, day);
        }
        catch (ArgumentException e)
        {
            Console.WriteLine(e.Message);
        }

        a.Print();
        decimal left = 10000, rate = 0.05m / 12, pay = left * rate / (1 - (decimal)Math.Pow(1 + (double)rate, -6));
        var nfi = (NumberFormatInfo)CultureInfo.InvariantCulture.NumberFormat.Clone();
        nfi.CurrencySymbol = "$";
        for (int m = 1; m <= 6; m++)
        {
            var i = Math.Round(left * rate, 2, MidpointRounding.AwayFromZero);
            left -= pay - i;
            Console.WriteLine($"{CultureInfo.CurrentCulture.DateTimeFormat.GetMonthName(m), -10}{i.ToString("C", nfi), 10}{left, 12:F2}");
        }
    }
}
