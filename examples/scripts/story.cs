// The guest of fork.rs.
using System.Collections.Generic;
using System.Runtime.InteropServices;

public static class Story
{
    [DllImport("host")] static extern bool Decide();

    public static int Gold = 10;

    public static string Play()
    {
        var deeds = new List<string> { "You set out" };
        if (Decide())
        {
            deeds.Add("buy a lamp");
            Gold -= 4;
        }
        if (Decide())
        {
            deeds.Add(Gold < 10 ? "find the treasure in the cave" : "lose your purse in the dark cave");
            Gold = Gold < 10 ? Gold + 100 : 0;
        }
        return string.Join(", ", deeds) + ", and go home.";
    }
}
