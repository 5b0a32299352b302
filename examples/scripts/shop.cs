// The guest of host_functions.rs.
using System;
using System.Runtime.InteropServices;

public struct Size
{
    public float Width, Height;
}

public static class Shop
{
    [DllImport("host")] static extern void Log(string line);
    [DllImport("host")] static extern int PriceOf(string item);
    [DllImport("host")] static extern object OpenReceipt();
    [DllImport("host")] static extern void AddLine(object receipt, string item, int price);
    [DllImport("host")] static extern int Haggle(int price, Func<int, bool> accepts);

    public static object Checkout(string[] basket)
    {
        object receipt = OpenReceipt();
        foreach (string item in basket)
        {
            try
            {
                AddLine(receipt, item, Haggle(PriceOf(item), offer => offer % 5 == 0));
            }
            catch (ExternalException error)
            {
                Log(error.Message);
            }
        }
        return receipt;
    }

    public static Size Wrap(Size gift) =>
        gift.Width > 0 ? new Size { Width = gift.Width + 2, Height = gift.Height + 2 } : throw new ArgumentException("Nothing to wrap.");
}
