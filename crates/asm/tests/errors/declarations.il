.assembly one {}
.assembly two {}                          //~ duplicate-definition `.assembly extern`
.maxstack 2                               //~ misplaced belongs in a method
.namespace Shop { .class Price {} }
.class Till {
  .field valuetype Price price            //~ undefined-type `Shop.Price`
  .field int32 count
  .field int32 count                      //~ duplicate-definition defined twice
  .field static int8 small = int8(300)    //~ out-of-range does not fit
  .field static int32 data at Nowhere     //~ undefined-label no `.data`
  .field marshal(lpstring) string text    //~ bad-value not a native type
  .method pubilc void Open() { ret }      //~ unknown-attribute did you mean `public`?
  .method abstract virtual void Shut() {} //~ bad-declaration abstract class
  .method static void A() { .entrypoint ret }
  .method static void B() { .entrypoint ret } //~ duplicate-entry-point remove one
  .method static void C() { .locals ([1] int32 x) ret } //~ bad-declaration local 0 is skipped
  .property int32 Count() { .get int32 get_Count() }    //~ undefined-name no method
}
