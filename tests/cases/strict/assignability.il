// flags: --strict

.class public Animal {}
.class public Cat extends Animal {}
.class public Dog extends Animal {}

.method static class Animal common_base(bool flag, class Cat cat, class Dog dog)
{
    ldarg flag
    brtrue other
    ldarg cat
    br join
other:
    ldarg dog
join:
    ret
}

.method static class Cat downcast(class Animal animal)
{
    ldarg animal
    ret //~ wrong-class: `castclass Cat`
}

.method static class Animal constrained_and_boxed<(Cat) T>(!!T cat)
{
    ldarg cat
    box !!T
    ret
}

.method static class Animal not_boxed<(Cat) T>(!!T cat)
{
    ldarg cat
    ret //~ type-mismatch: `box !!0`
}

.method static class [mscorlib]System.Collections.Generic.IEnumerable`1<class Animal> covariant<(Cat) T>(!!T[] cats)
{
    ldarg cats
    ret
}

.method static object[] maybe_values<T>(!!T[] items)
{
    ldarg items
    ret //~ wrong-class
}

.method static void through_pointers(class Cat& cat, class Dog dog, bool& flag, int64& large)
{
    ldarg flag
    ldc.i4.1
    stind.i1
    ldarg cat
    ldarg dog
    stind.ref //~ wrong-class
    ldarg large
    ldind.i4 //~ wrong-element
    pop
    ret
}
