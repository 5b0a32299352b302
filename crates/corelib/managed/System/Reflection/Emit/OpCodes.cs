// Every instruction of ECMA-335 III: its encoding, name, operand, effect on the stack, and class.
using static System.Reflection.Emit.OpCodeType;
using static System.Reflection.Emit.OperandType;
using static System.Reflection.Emit.StackBehaviour;
using Flow = System.Reflection.Emit.FlowControl;

namespace System.Reflection.Emit;

public class OpCodes
{
    public static readonly OpCode Nop = new(0x00, "nop", InlineNone, Pop0, Push0);
    public static readonly OpCode Break = new(0x01, "break", InlineNone, Pop0, Push0, Primitive, Flow.Break);
    public static readonly OpCode Ldarg_0 = new(0x02, "ldarg.0", InlineNone, Pop0, Push1, Macro);
    public static readonly OpCode Ldarg_1 = new(0x03, "ldarg.1", InlineNone, Pop0, Push1, Macro);
    public static readonly OpCode Ldarg_2 = new(0x04, "ldarg.2", InlineNone, Pop0, Push1, Macro);
    public static readonly OpCode Ldarg_3 = new(0x05, "ldarg.3", InlineNone, Pop0, Push1, Macro);
    public static readonly OpCode Ldloc_0 = new(0x06, "ldloc.0", InlineNone, Pop0, Push1, Macro);
    public static readonly OpCode Ldloc_1 = new(0x07, "ldloc.1", InlineNone, Pop0, Push1, Macro);
    public static readonly OpCode Ldloc_2 = new(0x08, "ldloc.2", InlineNone, Pop0, Push1, Macro);
    public static readonly OpCode Ldloc_3 = new(0x09, "ldloc.3", InlineNone, Pop0, Push1, Macro);
    public static readonly OpCode Stloc_0 = new(0x0A, "stloc.0", InlineNone, Pop1, Push0, Macro);
    public static readonly OpCode Stloc_1 = new(0x0B, "stloc.1", InlineNone, Pop1, Push0, Macro);
    public static readonly OpCode Stloc_2 = new(0x0C, "stloc.2", InlineNone, Pop1, Push0, Macro);
    public static readonly OpCode Stloc_3 = new(0x0D, "stloc.3", InlineNone, Pop1, Push0, Macro);
    public static readonly OpCode Ldarg_S = new(0x0E, "ldarg.s", ShortInlineVar, Pop0, Push1, Macro);
    public static readonly OpCode Ldarga_S = new(0x0F, "ldarga.s", ShortInlineVar, Pop0, Pushi, Macro);
    public static readonly OpCode Starg_S = new(0x10, "starg.s", ShortInlineVar, Pop1, Push0, Macro);
    public static readonly OpCode Ldloc_S = new(0x11, "ldloc.s", ShortInlineVar, Pop0, Push1, Macro);
    public static readonly OpCode Ldloca_S = new(0x12, "ldloca.s", ShortInlineVar, Pop0, Pushi, Macro);
    public static readonly OpCode Stloc_S = new(0x13, "stloc.s", ShortInlineVar, Pop1, Push0, Macro);
    public static readonly OpCode Ldnull = new(0x14, "ldnull", InlineNone, Pop0, Pushref);
    public static readonly OpCode Ldc_I4_M1 = new(0x15, "ldc.i4.m1", InlineNone, Pop0, Pushi, Macro);
    public static readonly OpCode Ldc_I4_0 = new(0x16, "ldc.i4.0", InlineNone, Pop0, Pushi, Macro);
    public static readonly OpCode Ldc_I4_1 = new(0x17, "ldc.i4.1", InlineNone, Pop0, Pushi, Macro);
    public static readonly OpCode Ldc_I4_2 = new(0x18, "ldc.i4.2", InlineNone, Pop0, Pushi, Macro);
    public static readonly OpCode Ldc_I4_3 = new(0x19, "ldc.i4.3", InlineNone, Pop0, Pushi, Macro);
    public static readonly OpCode Ldc_I4_4 = new(0x1A, "ldc.i4.4", InlineNone, Pop0, Pushi, Macro);
    public static readonly OpCode Ldc_I4_5 = new(0x1B, "ldc.i4.5", InlineNone, Pop0, Pushi, Macro);
    public static readonly OpCode Ldc_I4_6 = new(0x1C, "ldc.i4.6", InlineNone, Pop0, Pushi, Macro);
    public static readonly OpCode Ldc_I4_7 = new(0x1D, "ldc.i4.7", InlineNone, Pop0, Pushi, Macro);
    public static readonly OpCode Ldc_I4_8 = new(0x1E, "ldc.i4.8", InlineNone, Pop0, Pushi, Macro);
    public static readonly OpCode Ldc_I4_S = new(0x1F, "ldc.i4.s", ShortInlineI, Pop0, Pushi, Macro);
    public static readonly OpCode Ldc_I4 = new(0x20, "ldc.i4", InlineI, Pop0, Pushi);
    public static readonly OpCode Ldc_I8 = new(0x21, "ldc.i8", InlineI8, Pop0, Pushi8);
    public static readonly OpCode Ldc_R4 = new(0x22, "ldc.r4", ShortInlineR, Pop0, Pushr4);
    public static readonly OpCode Ldc_R8 = new(0x23, "ldc.r8", InlineR, Pop0, Pushr8);
    public static readonly OpCode Dup = new(0x25, "dup", InlineNone, Pop1, Push1_push1);
    public static readonly OpCode Pop = new(0x26, "pop", InlineNone, Pop1, Push0);
    public static readonly OpCode Jmp = new(0x27, "jmp", InlineMethod, Pop0, Push0, Primitive, Flow.Call);
    public static readonly OpCode Call = new(0x28, "call", InlineMethod, Varpop, Varpush, Primitive, Flow.Call);
    public static readonly OpCode Calli = new(0x29, "calli", InlineSig, Varpop, Varpush, Primitive, Flow.Call);
    public static readonly OpCode Ret = new(0x2A, "ret", InlineNone, Varpop, Push0, Primitive, Flow.Return);
    public static readonly OpCode Br_S = new(0x2B, "br.s", ShortInlineBrTarget, Pop0, Push0, Macro, Flow.Branch);
    public static readonly OpCode Brfalse_S =
        new(0x2C, "brfalse.s", ShortInlineBrTarget, Popi, Push0, Macro, Flow.Cond_Branch);
    public static readonly OpCode Brtrue_S =
        new(0x2D, "brtrue.s", ShortInlineBrTarget, Popi, Push0, Macro, Flow.Cond_Branch);
    public static readonly OpCode Beq_S =
        new(0x2E, "beq.s", ShortInlineBrTarget, Pop1_pop1, Push0, Macro, Flow.Cond_Branch);
    public static readonly OpCode Bge_S =
        new(0x2F, "bge.s", ShortInlineBrTarget, Pop1_pop1, Push0, Macro, Flow.Cond_Branch);
    public static readonly OpCode Bgt_S =
        new(0x30, "bgt.s", ShortInlineBrTarget, Pop1_pop1, Push0, Macro, Flow.Cond_Branch);
    public static readonly OpCode Ble_S =
        new(0x31, "ble.s", ShortInlineBrTarget, Pop1_pop1, Push0, Macro, Flow.Cond_Branch);
    public static readonly OpCode Blt_S =
        new(0x32, "blt.s", ShortInlineBrTarget, Pop1_pop1, Push0, Macro, Flow.Cond_Branch);
    public static readonly OpCode Bne_Un_S =
        new(0x33, "bne.un.s", ShortInlineBrTarget, Pop1_pop1, Push0, Macro, Flow.Cond_Branch);
    public static readonly OpCode Bge_Un_S =
        new(0x34, "bge.un.s", ShortInlineBrTarget, Pop1_pop1, Push0, Macro, Flow.Cond_Branch);
    public static readonly OpCode Bgt_Un_S =
        new(0x35, "bgt.un.s", ShortInlineBrTarget, Pop1_pop1, Push0, Macro, Flow.Cond_Branch);
    public static readonly OpCode Ble_Un_S =
        new(0x36, "ble.un.s", ShortInlineBrTarget, Pop1_pop1, Push0, Macro, Flow.Cond_Branch);
    public static readonly OpCode Blt_Un_S =
        new(0x37, "blt.un.s", ShortInlineBrTarget, Pop1_pop1, Push0, Macro, Flow.Cond_Branch);
    public static readonly OpCode Br = new(0x38, "br", InlineBrTarget, Pop0, Push0, Primitive, Flow.Branch);
    public static readonly OpCode Brfalse =
        new(0x39, "brfalse", InlineBrTarget, Popi, Push0, Primitive, Flow.Cond_Branch);
    public static readonly OpCode Brtrue =
        new(0x3A, "brtrue", InlineBrTarget, Popi, Push0, Primitive, Flow.Cond_Branch);
    public static readonly OpCode Beq = new(0x3B, "beq", InlineBrTarget, Pop1_pop1, Push0, Macro, Flow.Cond_Branch);
    public static readonly OpCode Bge = new(0x3C, "bge", InlineBrTarget, Pop1_pop1, Push0, Macro, Flow.Cond_Branch);
    public static readonly OpCode Bgt = new(0x3D, "bgt", InlineBrTarget, Pop1_pop1, Push0, Macro, Flow.Cond_Branch);
    public static readonly OpCode Ble = new(0x3E, "ble", InlineBrTarget, Pop1_pop1, Push0, Macro, Flow.Cond_Branch);
    public static readonly OpCode Blt = new(0x3F, "blt", InlineBrTarget, Pop1_pop1, Push0, Macro, Flow.Cond_Branch);
    public static readonly OpCode Bne_Un =
        new(0x40, "bne.un", InlineBrTarget, Pop1_pop1, Push0, Macro, Flow.Cond_Branch);
    public static readonly OpCode Bge_Un =
        new(0x41, "bge.un", InlineBrTarget, Pop1_pop1, Push0, Macro, Flow.Cond_Branch);
    public static readonly OpCode Bgt_Un =
        new(0x42, "bgt.un", InlineBrTarget, Pop1_pop1, Push0, Macro, Flow.Cond_Branch);
    public static readonly OpCode Ble_Un =
        new(0x43, "ble.un", InlineBrTarget, Pop1_pop1, Push0, Macro, Flow.Cond_Branch);
    public static readonly OpCode Blt_Un =
        new(0x44, "blt.un", InlineBrTarget, Pop1_pop1, Push0, Macro, Flow.Cond_Branch);
    public static readonly OpCode Switch = new(0x45, "switch", InlineSwitch, Popi, Push0, Primitive, Flow.Cond_Branch);
    public static readonly OpCode Ldind_I1 = new(0x46, "ldind.i1", InlineNone, Popi, Pushi);
    public static readonly OpCode Ldind_U1 = new(0x47, "ldind.u1", InlineNone, Popi, Pushi);
    public static readonly OpCode Ldind_I2 = new(0x48, "ldind.i2", InlineNone, Popi, Pushi);
    public static readonly OpCode Ldind_U2 = new(0x49, "ldind.u2", InlineNone, Popi, Pushi);
    public static readonly OpCode Ldind_I4 = new(0x4A, "ldind.i4", InlineNone, Popi, Pushi);
    public static readonly OpCode Ldind_U4 = new(0x4B, "ldind.u4", InlineNone, Popi, Pushi);
    public static readonly OpCode Ldind_I8 = new(0x4C, "ldind.i8", InlineNone, Popi, Pushi8);
    public static readonly OpCode Ldind_I = new(0x4D, "ldind.i", InlineNone, Popi, Pushi);
    public static readonly OpCode Ldind_R4 = new(0x4E, "ldind.r4", InlineNone, Popi, Pushr4);
    public static readonly OpCode Ldind_R8 = new(0x4F, "ldind.r8", InlineNone, Popi, Pushr8);
    public static readonly OpCode Ldind_Ref = new(0x50, "ldind.ref", InlineNone, Popi, Pushref);
    public static readonly OpCode Stind_Ref = new(0x51, "stind.ref", InlineNone, Popi_popi, Push0);
    public static readonly OpCode Stind_I1 = new(0x52, "stind.i1", InlineNone, Popi_popi, Push0);
    public static readonly OpCode Stind_I2 = new(0x53, "stind.i2", InlineNone, Popi_popi, Push0);
    public static readonly OpCode Stind_I4 = new(0x54, "stind.i4", InlineNone, Popi_popi, Push0);
    public static readonly OpCode Stind_I8 = new(0x55, "stind.i8", InlineNone, Popi_popi8, Push0);
    public static readonly OpCode Stind_R4 = new(0x56, "stind.r4", InlineNone, Popi_popr4, Push0);
    public static readonly OpCode Stind_R8 = new(0x57, "stind.r8", InlineNone, Popi_popr8, Push0);
    public static readonly OpCode Add = new(0x58, "add", InlineNone, Pop1_pop1, Push1);
    public static readonly OpCode Sub = new(0x59, "sub", InlineNone, Pop1_pop1, Push1);
    public static readonly OpCode Mul = new(0x5A, "mul", InlineNone, Pop1_pop1, Push1);
    public static readonly OpCode Div = new(0x5B, "div", InlineNone, Pop1_pop1, Push1);
    public static readonly OpCode Div_Un = new(0x5C, "div.un", InlineNone, Pop1_pop1, Push1);
    public static readonly OpCode Rem = new(0x5D, "rem", InlineNone, Pop1_pop1, Push1);
    public static readonly OpCode Rem_Un = new(0x5E, "rem.un", InlineNone, Pop1_pop1, Push1);
    public static readonly OpCode And = new(0x5F, "and", InlineNone, Pop1_pop1, Push1);
    public static readonly OpCode Or = new(0x60, "or", InlineNone, Pop1_pop1, Push1);
    public static readonly OpCode Xor = new(0x61, "xor", InlineNone, Pop1_pop1, Push1);
    public static readonly OpCode Shl = new(0x62, "shl", InlineNone, Pop1_pop1, Push1);
    public static readonly OpCode Shr = new(0x63, "shr", InlineNone, Pop1_pop1, Push1);
    public static readonly OpCode Shr_Un = new(0x64, "shr.un", InlineNone, Pop1_pop1, Push1);
    public static readonly OpCode Neg = new(0x65, "neg", InlineNone, Pop1, Push1);
    public static readonly OpCode Not = new(0x66, "not", InlineNone, Pop1, Push1);
    public static readonly OpCode Conv_I1 = new(0x67, "conv.i1", InlineNone, Pop1, Pushi);
    public static readonly OpCode Conv_I2 = new(0x68, "conv.i2", InlineNone, Pop1, Pushi);
    public static readonly OpCode Conv_I4 = new(0x69, "conv.i4", InlineNone, Pop1, Pushi);
    public static readonly OpCode Conv_I8 = new(0x6A, "conv.i8", InlineNone, Pop1, Pushi8);
    public static readonly OpCode Conv_R4 = new(0x6B, "conv.r4", InlineNone, Pop1, Pushr4);
    public static readonly OpCode Conv_R8 = new(0x6C, "conv.r8", InlineNone, Pop1, Pushr8);
    public static readonly OpCode Conv_U4 = new(0x6D, "conv.u4", InlineNone, Pop1, Pushi);
    public static readonly OpCode Conv_U8 = new(0x6E, "conv.u8", InlineNone, Pop1, Pushi8);
    public static readonly OpCode Callvirt = new(0x6F, "callvirt", InlineMethod, Varpop, Varpush, Objmodel, Flow.Call);
    public static readonly OpCode Cpobj = new(0x70, "cpobj", InlineType, Popi_popi, Push0, Objmodel);
    public static readonly OpCode Ldobj = new(0x71, "ldobj", InlineType, Popi, Push1, Objmodel);
    public static readonly OpCode Ldstr = new(0x72, "ldstr", InlineString, Pop0, Pushref, Objmodel);
    public static readonly OpCode Newobj = new(0x73, "newobj", InlineMethod, Varpop, Pushref, Objmodel, Flow.Call);
    public static readonly OpCode Castclass = new(0x74, "castclass", InlineType, Popref, Pushref, Objmodel);
    public static readonly OpCode Isinst = new(0x75, "isinst", InlineType, Popref, Pushi, Objmodel);
    public static readonly OpCode Conv_R_Un = new(0x76, "conv.r.un", InlineNone, Pop1, Pushr8);
    public static readonly OpCode Unbox = new(0x79, "unbox", InlineType, Popref, Pushi);
    public static readonly OpCode Throw = new(0x7A, "throw", InlineNone, Popref, Push0, Objmodel, Flow.Throw);
    public static readonly OpCode Ldfld = new(0x7B, "ldfld", InlineField, Popref, Push1, Objmodel);
    public static readonly OpCode Ldflda = new(0x7C, "ldflda", InlineField, Popref, Pushi, Objmodel);
    public static readonly OpCode Stfld = new(0x7D, "stfld", InlineField, Popref_pop1, Push0, Objmodel);
    public static readonly OpCode Ldsfld = new(0x7E, "ldsfld", InlineField, Pop0, Push1, Objmodel);
    public static readonly OpCode Ldsflda = new(0x7F, "ldsflda", InlineField, Pop0, Pushi, Objmodel);
    public static readonly OpCode Stsfld = new(0x80, "stsfld", InlineField, Pop1, Push0, Objmodel);
    public static readonly OpCode Stobj = new(0x81, "stobj", InlineType, Popi_pop1, Push0);
    public static readonly OpCode Conv_Ovf_I1_Un = new(0x82, "conv.ovf.i1.un", InlineNone, Pop1, Pushi);
    public static readonly OpCode Conv_Ovf_I2_Un = new(0x83, "conv.ovf.i2.un", InlineNone, Pop1, Pushi);
    public static readonly OpCode Conv_Ovf_I4_Un = new(0x84, "conv.ovf.i4.un", InlineNone, Pop1, Pushi);
    public static readonly OpCode Conv_Ovf_I8_Un = new(0x85, "conv.ovf.i8.un", InlineNone, Pop1, Pushi8);
    public static readonly OpCode Conv_Ovf_U1_Un = new(0x86, "conv.ovf.u1.un", InlineNone, Pop1, Pushi);
    public static readonly OpCode Conv_Ovf_U2_Un = new(0x87, "conv.ovf.u2.un", InlineNone, Pop1, Pushi);
    public static readonly OpCode Conv_Ovf_U4_Un = new(0x88, "conv.ovf.u4.un", InlineNone, Pop1, Pushi);
    public static readonly OpCode Conv_Ovf_U8_Un = new(0x89, "conv.ovf.u8.un", InlineNone, Pop1, Pushi8);
    public static readonly OpCode Conv_Ovf_I_Un = new(0x8A, "conv.ovf.i.un", InlineNone, Pop1, Pushi);
    public static readonly OpCode Conv_Ovf_U_Un = new(0x8B, "conv.ovf.u.un", InlineNone, Pop1, Pushi);
    public static readonly OpCode Box = new(0x8C, "box", InlineType, Pop1, Pushref);
    public static readonly OpCode Newarr = new(0x8D, "newarr", InlineType, Popi, Pushref, Objmodel);
    public static readonly OpCode Ldlen = new(0x8E, "ldlen", InlineNone, Popref, Pushi, Objmodel);
    public static readonly OpCode Ldelema = new(0x8F, "ldelema", InlineType, Popref_popi, Pushi, Objmodel);
    public static readonly OpCode Ldelem_I1 = new(0x90, "ldelem.i1", InlineNone, Popref_popi, Pushi, Objmodel);
    public static readonly OpCode Ldelem_U1 = new(0x91, "ldelem.u1", InlineNone, Popref_popi, Pushi, Objmodel);
    public static readonly OpCode Ldelem_I2 = new(0x92, "ldelem.i2", InlineNone, Popref_popi, Pushi, Objmodel);
    public static readonly OpCode Ldelem_U2 = new(0x93, "ldelem.u2", InlineNone, Popref_popi, Pushi, Objmodel);
    public static readonly OpCode Ldelem_I4 = new(0x94, "ldelem.i4", InlineNone, Popref_popi, Pushi, Objmodel);
    public static readonly OpCode Ldelem_U4 = new(0x95, "ldelem.u4", InlineNone, Popref_popi, Pushi, Objmodel);
    public static readonly OpCode Ldelem_I8 = new(0x96, "ldelem.i8", InlineNone, Popref_popi, Pushi8, Objmodel);
    public static readonly OpCode Ldelem_I = new(0x97, "ldelem.i", InlineNone, Popref_popi, Pushi, Objmodel);
    public static readonly OpCode Ldelem_R4 = new(0x98, "ldelem.r4", InlineNone, Popref_popi, Pushr4, Objmodel);
    public static readonly OpCode Ldelem_R8 = new(0x99, "ldelem.r8", InlineNone, Popref_popi, Pushr8, Objmodel);
    public static readonly OpCode Ldelem_Ref = new(0x9A, "ldelem.ref", InlineNone, Popref_popi, Pushref, Objmodel);
    public static readonly OpCode Stelem_I = new(0x9B, "stelem.i", InlineNone, Popref_popi_popi, Push0, Objmodel);
    public static readonly OpCode Stelem_I1 = new(0x9C, "stelem.i1", InlineNone, Popref_popi_popi, Push0, Objmodel);
    public static readonly OpCode Stelem_I2 = new(0x9D, "stelem.i2", InlineNone, Popref_popi_popi, Push0, Objmodel);
    public static readonly OpCode Stelem_I4 = new(0x9E, "stelem.i4", InlineNone, Popref_popi_popi, Push0, Objmodel);
    public static readonly OpCode Stelem_I8 = new(0x9F, "stelem.i8", InlineNone, Popref_popi_popi8, Push0, Objmodel);
    public static readonly OpCode Stelem_R4 = new(0xA0, "stelem.r4", InlineNone, Popref_popi_popr4, Push0, Objmodel);
    public static readonly OpCode Stelem_R8 = new(0xA1, "stelem.r8", InlineNone, Popref_popi_popr8, Push0, Objmodel);
    public static readonly OpCode Stelem_Ref = new(0xA2, "stelem.ref", InlineNone, Popref_popi_popref, Push0, Objmodel);
    public static readonly OpCode Ldelem = new(0xA3, "ldelem", InlineType, Popref_popi, Push1, Objmodel);
    public static readonly OpCode Stelem = new(0xA4, "stelem", InlineType, Popref_popi_pop1, Push0, Objmodel);
    public static readonly OpCode Unbox_Any = new(0xA5, "unbox.any", InlineType, Popref, Push1, Objmodel);
    public static readonly OpCode Conv_Ovf_I1 = new(0xB3, "conv.ovf.i1", InlineNone, Pop1, Pushi);
    public static readonly OpCode Conv_Ovf_U1 = new(0xB4, "conv.ovf.u1", InlineNone, Pop1, Pushi);
    public static readonly OpCode Conv_Ovf_I2 = new(0xB5, "conv.ovf.i2", InlineNone, Pop1, Pushi);
    public static readonly OpCode Conv_Ovf_U2 = new(0xB6, "conv.ovf.u2", InlineNone, Pop1, Pushi);
    public static readonly OpCode Conv_Ovf_I4 = new(0xB7, "conv.ovf.i4", InlineNone, Pop1, Pushi);
    public static readonly OpCode Conv_Ovf_U4 = new(0xB8, "conv.ovf.u4", InlineNone, Pop1, Pushi);
    public static readonly OpCode Conv_Ovf_I8 = new(0xB9, "conv.ovf.i8", InlineNone, Pop1, Pushi8);
    public static readonly OpCode Conv_Ovf_U8 = new(0xBA, "conv.ovf.u8", InlineNone, Pop1, Pushi8);
    public static readonly OpCode Refanyval = new(0xC2, "refanyval", InlineType, Pop1, Pushi);
    public static readonly OpCode Ckfinite = new(0xC3, "ckfinite", InlineNone, Pop1, Pushr8);
    public static readonly OpCode Mkrefany = new(0xC6, "mkrefany", InlineType, Popi, Push1);
    public static readonly OpCode Ldtoken = new(0xD0, "ldtoken", InlineTok, Pop0, Pushi);
    public static readonly OpCode Conv_U2 = new(0xD1, "conv.u2", InlineNone, Pop1, Pushi);
    public static readonly OpCode Conv_U1 = new(0xD2, "conv.u1", InlineNone, Pop1, Pushi);
    public static readonly OpCode Conv_I = new(0xD3, "conv.i", InlineNone, Pop1, Pushi);
    public static readonly OpCode Conv_Ovf_I = new(0xD4, "conv.ovf.i", InlineNone, Pop1, Pushi);
    public static readonly OpCode Conv_Ovf_U = new(0xD5, "conv.ovf.u", InlineNone, Pop1, Pushi);
    public static readonly OpCode Add_Ovf = new(0xD6, "add.ovf", InlineNone, Pop1_pop1, Push1);
    public static readonly OpCode Add_Ovf_Un = new(0xD7, "add.ovf.un", InlineNone, Pop1_pop1, Push1);
    public static readonly OpCode Mul_Ovf = new(0xD8, "mul.ovf", InlineNone, Pop1_pop1, Push1);
    public static readonly OpCode Mul_Ovf_Un = new(0xD9, "mul.ovf.un", InlineNone, Pop1_pop1, Push1);
    public static readonly OpCode Sub_Ovf = new(0xDA, "sub.ovf", InlineNone, Pop1_pop1, Push1);
    public static readonly OpCode Sub_Ovf_Un = new(0xDB, "sub.ovf.un", InlineNone, Pop1_pop1, Push1);
    public static readonly OpCode Endfinally = new(0xDC, "endfinally", InlineNone, Pop0, Push0, Primitive, Flow.Return);
    public static readonly OpCode Leave = new(0xDD, "leave", InlineBrTarget, Pop0, Push0, Primitive, Flow.Branch);
    public static readonly OpCode Leave_S =
        new(0xDE, "leave.s", ShortInlineBrTarget, Pop0, Push0, Primitive, Flow.Branch);
    public static readonly OpCode Stind_I = new(0xDF, "stind.i", InlineNone, Popi_popi, Push0);
    public static readonly OpCode Conv_U = new(0xE0, "conv.u", InlineNone, Pop1, Pushi);
    public static readonly OpCode Prefix7 = new(0xF8, "prefix7", InlineNone, Pop0, Push0, Nternal, Flow.Meta);
    public static readonly OpCode Prefix6 = new(0xF9, "prefix6", InlineNone, Pop0, Push0, Nternal, Flow.Meta);
    public static readonly OpCode Prefix5 = new(0xFA, "prefix5", InlineNone, Pop0, Push0, Nternal, Flow.Meta);
    public static readonly OpCode Prefix4 = new(0xFB, "prefix4", InlineNone, Pop0, Push0, Nternal, Flow.Meta);
    public static readonly OpCode Prefix3 = new(0xFC, "prefix3", InlineNone, Pop0, Push0, Nternal, Flow.Meta);
    public static readonly OpCode Prefix2 = new(0xFD, "prefix2", InlineNone, Pop0, Push0, Nternal, Flow.Meta);
    public static readonly OpCode Prefix1 = new(0xFE, "prefix1", InlineNone, Pop0, Push0, Nternal, Flow.Meta);
    public static readonly OpCode Prefixref = new(0xFF, "prefixref", InlineNone, Pop0, Push0, Nternal, Flow.Meta);
    public static readonly OpCode Arglist = new(0xFE00, "arglist", InlineNone, Pop0, Pushi);
    public static readonly OpCode Ceq = new(0xFE01, "ceq", InlineNone, Pop1_pop1, Pushi);
    public static readonly OpCode Cgt = new(0xFE02, "cgt", InlineNone, Pop1_pop1, Pushi);
    public static readonly OpCode Cgt_Un = new(0xFE03, "cgt.un", InlineNone, Pop1_pop1, Pushi);
    public static readonly OpCode Clt = new(0xFE04, "clt", InlineNone, Pop1_pop1, Pushi);
    public static readonly OpCode Clt_Un = new(0xFE05, "clt.un", InlineNone, Pop1_pop1, Pushi);
    public static readonly OpCode Ldftn = new(0xFE06, "ldftn", InlineMethod, Pop0, Pushi);
    public static readonly OpCode Ldvirtftn = new(0xFE07, "ldvirtftn", InlineMethod, Popref, Pushi);
    public static readonly OpCode Ldarg = new(0xFE09, "ldarg", InlineVar, Pop0, Push1);
    public static readonly OpCode Ldarga = new(0xFE0A, "ldarga", InlineVar, Pop0, Pushi);
    public static readonly OpCode Starg = new(0xFE0B, "starg", InlineVar, Pop1, Push0);
    public static readonly OpCode Ldloc = new(0xFE0C, "ldloc", InlineVar, Pop0, Push1);
    public static readonly OpCode Ldloca = new(0xFE0D, "ldloca", InlineVar, Pop0, Pushi);
    public static readonly OpCode Stloc = new(0xFE0E, "stloc", InlineVar, Pop1, Push0);
    public static readonly OpCode Localloc = new(0xFE0F, "localloc", InlineNone, Popi, Pushi);
    public static readonly OpCode Endfilter = new(0xFE11, "endfilter", InlineNone, Popi, Push0, Primitive, Flow.Return);
    public static readonly OpCode Unaligned = new(0xFE12, "unaligned.", ShortInlineI, Pop0, Push0, Prefix, Flow.Meta);
    public static readonly OpCode Volatile = new(0xFE13, "volatile.", InlineNone, Pop0, Push0, Prefix, Flow.Meta);
    public static readonly OpCode Tailcall = new(0xFE14, "tail.", InlineNone, Pop0, Push0, Prefix, Flow.Meta);
    public static readonly OpCode Initobj = new(0xFE15, "initobj", InlineType, Popi, Push0, Objmodel);
    public static readonly OpCode Constrained = new(0xFE16, "constrained.", InlineType, Pop0, Push0, Prefix, Flow.Meta);
    public static readonly OpCode Cpblk = new(0xFE17, "cpblk", InlineNone, Popi_popi_popi, Push0);
    public static readonly OpCode Initblk = new(0xFE18, "initblk", InlineNone, Popi_popi_popi, Push0);
    public static readonly OpCode Rethrow = new(0xFE1A, "rethrow", InlineNone, Pop0, Push0, Objmodel, Flow.Throw);
    public static readonly OpCode Sizeof = new(0xFE1C, "sizeof", InlineType, Pop0, Pushi);
    public static readonly OpCode Refanytype = new(0xFE1D, "refanytype", InlineNone, Pop1, Pushi);
    public static readonly OpCode Readonly = new(0xFE1E, "readonly.", InlineNone, Pop0, Push0, Prefix, Flow.Meta);

    private OpCodes() { }

    public static bool TakesSingleByteArgument(OpCode inst) =>
        inst.OperandType is ShortInlineBrTarget or ShortInlineI or ShortInlineVar;
}
