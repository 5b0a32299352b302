// Stresses a loop driven by a switch: a small stack machine that sums a pseudo-random sequence.
using System;

enum Code { Push, Load, Store, Add, Multiply, And, Less, JumpIf, Halt }

struct Step
{
    public readonly Code Code;
    public readonly int Operand;
    public Step(Code code, int operand = 0) { Code = code; Operand = operand; }
}

static class Program
{
    const int Rounds = 700000;
    const int Counter = 0, State = 1, Sum = 2;

    static long[] Run(Step[] steps)
    {
        long[] stack = new long[8], variables = new long[3];
        for (int next = 0, top = -1; ;)
        {
            Step step = steps[next++];
            switch (step.Code)
            {
                case Code.Push: stack[++top] = step.Operand; break;
                case Code.Load: stack[++top] = variables[step.Operand]; break;
                case Code.Store: variables[step.Operand] = stack[top--]; break;
                case Code.Add: top--; stack[top] += stack[top + 1]; break;
                case Code.Multiply: top--; stack[top] *= stack[top + 1]; break;
                case Code.And: top--; stack[top] &= stack[top + 1]; break;
                case Code.Less: top--; stack[top] = stack[top] < stack[top + 1] ? 1 : 0; break;
                case Code.JumpIf: if (stack[top--] != 0) next = step.Operand; break;
                case Code.Halt: return variables;
            }
        }
    }

    static void Main()
    {
        Step[] steps =
        {
            new Step(Code.Load, State), new Step(Code.Push, 1103515245), new Step(Code.Multiply),
            new Step(Code.Push, 12345), new Step(Code.Add), new Step(Code.Push, int.MaxValue), new Step(Code.And),
            new Step(Code.Store, State),
            new Step(Code.Load, Sum), new Step(Code.Load, State), new Step(Code.Add), new Step(Code.Store, Sum),
            new Step(Code.Load, Counter), new Step(Code.Push, 1), new Step(Code.Add), new Step(Code.Store, Counter),
            new Step(Code.Load, Counter), new Step(Code.Push, Rounds), new Step(Code.Less), new Step(Code.JumpIf, 0),
            new Step(Code.Halt),
        };
        foreach (long variable in Run(steps)) Console.WriteLine(variable);
    }
}
