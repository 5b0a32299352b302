// flags: --strict

.class public Base
{
    .field family int32 secret
    .method public instance void .ctor() { ldarg.0 call instance void [mscorlib]System.Object::.ctor() ret }
    .method public virtual instance void Speak() { ret }
}

.class public Derived extends Base
{
    .field public int32 early

    .method public instance void .ctor()
    {
        ldarg.0
        ldc.i4.1
        stfld int32 Derived::early
        ldarg.0
        call instance void Base::.ctor()
        ldarg.0
        call instance void Base::Speak()
        ret
    }

    .method public instance void .ctor(int32 too_early)
    {
        ldarg.0
        callvirt instance void Base::Speak() //~ uninitialized-this: is used before
        ret
    }

    .method public instance void .ctor(bool skip)
    {
        ldarg skip
        brtrue done
        ldarg.0
        call instance void Base::.ctor()
    done:
        ret //~ uninitialized-this: can return
    }

    .method public instance void Pry(class Base other, class Derived kin)
    {
        ldarg kin
        ldfld int32 Base::secret
        pop
        ldarg other
        ldfld int32 Base::secret //~ no-access: its own objects
        pop
        ldarg other
        call instance void Base::Speak() //~ unverifiable-call: is virtual
        ldarg.0
        call instance void Base::.ctor() //~ unverifiable-call: by a constructor
        ret
    }
}

.method static void takes_object(object any) { ret }

.method static void delegates(class Base speaker)
{
    ldarg speaker
    dup
    ldvirtftn instance void Base::Speak()
    newobj instance void [mscorlib]System.Action::.ctor(object, native int)
    pop
    ldnull
    ldftn void takes_object(object)
    newobj instance void class [mscorlib]System.Action`1<string>::.ctor(object, native int)
    pop
    ldnull
    ldftn void takes_object(object)
    newobj instance void class [mscorlib]System.Action`1<int32>::.ctor(object, native int) //~ bad-delegate: parameters
    pop
    ldarg speaker
    ldftn instance void Base::Speak()
    newobj instance void [mscorlib]System.Action::.ctor(object, native int) //~ bad-delegate: it is virtual
    pop
    ldnull
    ldftn void takes_object(object)
    nop
    newobj instance void class [mscorlib]System.Action`1<string>::.ctor(object, native int) //~ bad-delegate: straight before
    pop
    ret
}
