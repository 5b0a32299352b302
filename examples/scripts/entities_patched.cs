// The script that game.rs reloads: a courier that starts its route again.
using System.Runtime.InteropServices;

public struct Vector
{
    public int X, Y;
}

public class Courier
{
    [DllImport("game")] static extern void Move(Vector step);
    [DllImport("game")] static extern void NextTick();

    public void Live()
    {
        for (int leg = 0; ; leg++)
        {
            Move(new Vector { Y = 1 + leg % 2 });
            NextTick();
        }
    }
}
