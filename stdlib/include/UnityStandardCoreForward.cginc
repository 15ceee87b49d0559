// The entry points of the Standard shader's forward passes.
#ifndef UNITY_STANDARD_CORE_FORWARD_INCLUDED
#define UNITY_STANDARD_CORE_FORWARD_INCLUDED

#include "UnityStandardCore.cginc"

// ForwardBase.
VertexOutputForwardBase vertBase(VertexInput vertex) { return vertForwardBase(vertex); }
half4 fragBase(VertexOutputForwardBase fragment) : SV_Target { return fragForwardBaseInternal(fragment); }

// ForwardAdd.
VertexOutputForwardAdd vertAdd(VertexInput vertex) { return vertForwardAdd(vertex); }
half4 fragAdd(VertexOutputForwardAdd fragment) : SV_Target { return fragForwardAddInternal(fragment); }

#endif
