// A game script: flocking with System.Numerics.
using System;
using System.Collections.Generic;
using System.Drawing;
using System.Linq;
using System.Numerics;

var random = new Random(7);
var arena = new RectangleF(0, 0, 40, 12);
var flock = Enumerable.Range(0, 14).Select(i => new Boid
{
    Position = new Vector2(random.NextSingle() * arena.Width, random.NextSingle() * arena.Height),
    Velocity = Vector2.Transform(Vector2.UnitX, Matrix3x2.CreateRotation(i * MathF.Tau / 14)),
    Tint = i % 2 == 0 ? Color.Red : Color.FromArgb(0, 16 * i, 255),
}).ToList();

for (int frame = 0; frame < 30; frame++)
{
    foreach (var boid in flock) boid.Steer(flock);
    foreach (var boid in flock) boid.Move(arena, 0.25f);
    if (frame % 15 == 14) Draw();
}
foreach (var boid in flock.Take(4))
    Console.WriteLine($"{boid.Position:F1} heading {float.RadiansToDegrees(MathF.Atan2(boid.Velocity.Y, boid.Velocity.X)):0} {boid.Tint}");

void Draw()
{
    var cells = new HashSet<Point>(flock.Select(b => Point.Truncate(new PointF(b.Position.X, b.Position.Y))));
    var size = Size.Ceiling(arena.Size);
    for (int y = 0; y < size.Height; y++)
    {
        var row = new char[size.Width];
        Array.Fill(row, '.');
        foreach (var cell in cells.Where(c => c.Y == y && c.X < row.Length)) row[cell.X] = '>';
        Console.WriteLine(row);
    }
    var bounds = cells.Select(c => new Rectangle(c, new Size(1, 1))).Aggregate(Rectangle.Union);
    Console.WriteLine(bounds);
}

class Boid
{
    const float Sight = 6, TopSpeed = 2;
    public Vector2 Position, Velocity;
    public Color Tint;

    public void Steer(IEnumerable<Boid> flock)
    {
        var near = flock.Where(b => b != this && Vector2.Distance(b.Position, Position) < Sight).ToArray();
        if (near.Length == 0) return;
        Vector2 centre = default, heading = default, away = default;
        foreach (var other in near)
        {
            centre += other.Position;
            heading += other.Velocity;
            if (Vector2.DistanceSquared(other.Position, Position) < 2)
                away += Vector2.Normalize(Position - other.Position);
        }
        Velocity = Vector2.Lerp(Velocity, heading / near.Length, 0.1f);
        Velocity += (centre / near.Length - Position) * 0.02f + away * 0.3f;
        if (Velocity.Length() > TopSpeed)
            Velocity = Vector2.Normalize(Velocity) * TopSpeed;
    }

    public void Move(RectangleF arena, float seconds)
    {
        var next = Position + Velocity * seconds;
        if (arena.Contains(next.X, next.Y))
        {
            Position = next;
            return;
        }
        bool side = next.X < arena.Left || next.X >= arena.Right;
        Velocity = Vector2.Reflect(Velocity, side ? Vector2.UnitX : Vector2.UnitY);
        Position = Vector2.Clamp(Position, Vector2.Zero, new Vector2(arena.Right, arena.Bottom));
    }
}
