// The guest of game.rs. Each entity's behaviour is one long call, suspended at the end of each tick.
using System.Runtime.InteropServices;

public struct Vector
{
    public int X, Y;
}

public abstract class Entity
{
    [DllImport("game")] protected static extern void Move(Vector step);
    [DllImport("game")] protected static extern void NextTick();

    public abstract void Live();
}

public class Guard : Entity
{
    public override void Live()
    {
        for (int direction = 1; ; direction = -direction)
        {
            for (int steps = 0; steps < 3; steps++)
            {
                Move(new Vector { X = direction });
                NextTick();
            }
        }
    }
}

// Broken: it runs off the end of its route.
public class Courier : Entity
{
    readonly Vector[] route = [new() { Y = 1 }, new() { Y = 2 }];

    public override void Live()
    {
        for (int leg = 0; ; leg++)
        {
            Move(route[leg]);
            NextTick();
        }
    }
}

// Runaway: it never ends its tick.
public class Dreamer : Entity
{
    public override void Live()
    {
        while (true) { }
    }
}
