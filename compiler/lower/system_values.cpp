#include "compiler/lower/system_values.h"

namespace shaderlab::lower {
namespace {

using Form = SystemValue::Form;

constexpr unsigned bit(Stage stage) { return 1U << static_cast<unsigned>(stage); }
constexpr unsigned kVertex = bit(Stage::Vertex), kHull = bit(Stage::Hull), kDomain = bit(Stage::Domain);
constexpr unsigned kGeometry = bit(Stage::Geometry), kFragment = bit(Stage::Fragment), kCompute = bit(Stage::Compute);
constexpr unsigned kBeforeRaster = kVertex | kDomain | kGeometry;

constexpr SystemValue kInputs[] = {
    {"SV_VERTEXID", kVertex, "gl_VertexIndex", Scalar::Int, 1},
    {"SV_INSTANCEID", kVertex, "gl_InstanceIndex", Scalar::Int, 1},
    {"SV_OUTPUTCONTROLPOINTID", kHull, "gl_InvocationID", Scalar::Int, 1},
    {"SV_PRIMITIVEID", kHull | kDomain, "gl_PrimitiveID", Scalar::Int, 1},
    {"SV_DOMAINLOCATION", kDomain, "gl_TessCoord", Scalar::Float, 3},
    {"SV_TESSFACTOR", kDomain, "gl_TessLevelOuter", Scalar::Float, 4, Form::Element},
    {"SV_INSIDETESSFACTOR", kDomain, "gl_TessLevelInner", Scalar::Float, 2, Form::Element},
    {"SV_PRIMITIVEID", kGeometry, "gl_PrimitiveIDIn", Scalar::Int, 1},
    {"SV_GSINSTANCEID", kGeometry, "gl_InvocationID", Scalar::Int, 1, Form::Plain, Feature::GeometryInstancing},
    {"SV_POSITION", kFragment, "gl_FragCoord", Scalar::Float, 4, Form::Position},
    {"POSITION", kFragment, "gl_FragCoord", Scalar::Float, 4, Form::Position},
    {"VPOS", kFragment, "gl_FragCoord", Scalar::Float, 4, Form::Position},
    {"WPOS", kFragment, "gl_FragCoord", Scalar::Float, 4, Form::Position},
    {"SV_ISFRONTFACE", kFragment, "gl_FrontFacing", Scalar::Bool, 1},
    {"VFACE", kFragment, "gl_FrontFacing", Scalar::Bool, 1, Form::Facing},
    {"FACE", kFragment, "gl_FrontFacing", Scalar::Bool, 1, Form::Facing},
    {"SV_PRIMITIVEID", kFragment, "gl_PrimitiveID", Scalar::Int, 1, Form::Plain, Feature::PrimitiveId},
    {"SV_SAMPLEINDEX", kFragment, "gl_SampleID", Scalar::Int, 1, Form::Plain, Feature::SampleShading},
    {"SV_COVERAGE", kFragment, "gl_SampleMaskIn", Scalar::Int, 1, Form::Element, Feature::SampleShading},
    {"SV_DISPATCHTHREADID", kCompute, "gl_GlobalInvocationID", Scalar::Uint, 3},
    {"SV_GROUPID", kCompute, "gl_WorkGroupID", Scalar::Uint, 3},
    {"SV_GROUPTHREADID", kCompute, "gl_LocalInvocationID", Scalar::Uint, 3},
    {"SV_GROUPINDEX", kCompute, "gl_LocalInvocationIndex", Scalar::Uint, 1},
};

constexpr SystemValue kOutputs[] = {
    {"SV_POSITION", kBeforeRaster, "gl_Position", Scalar::Float, 4, Form::Position},
    {"PSIZE", kVertex, "gl_PointSize", Scalar::Float, 1},
    {"SV_CLIPDISTANCE", kBeforeRaster, "gl_ClipDistance", Scalar::Float, 8, Form::Distances, Feature::ClipDistance},
    {"SV_CULLDISTANCE", kBeforeRaster, "gl_CullDistance", Scalar::Float, 8, Form::Distances, Feature::CullDistance},
    {"SV_RENDERTARGETARRAYINDEX", kGeometry, "gl_Layer", Scalar::Int, 1},
    {"SV_RENDERTARGETARRAYINDEX", kVertex | kDomain, "gl_Layer", Scalar::Int, 1, Form::Plain, Feature::LayerFromVertex},
    {"SV_VIEWPORTARRAYINDEX", kGeometry, "gl_ViewportIndex", Scalar::Int, 1, Form::Plain, Feature::ViewportIndex},
    {"SV_VIEWPORTARRAYINDEX", kVertex | kDomain, "gl_ViewportIndex", Scalar::Int, 1, Form::Plain,
     Feature::LayerFromVertex},
    {"SV_TESSFACTOR", kHull, "gl_TessLevelOuter", Scalar::Float, 4, Form::Element},
    {"SV_INSIDETESSFACTOR", kHull, "gl_TessLevelInner", Scalar::Float, 2, Form::Element},
    {"SV_DEPTH", kFragment, "gl_FragDepth", Scalar::Float, 1},
    {"DEPTH", kFragment, "gl_FragDepth", Scalar::Float, 1},
    {"SV_DEPTHGREATEREQUAL", kFragment, "gl_FragDepth", Scalar::Float, 1},
    {"SV_DEPTHLESSEQUAL", kFragment, "gl_FragDepth", Scalar::Float, 1},
    {"SV_COVERAGE", kFragment, "gl_SampleMask", Scalar::Int, 1, Form::Element, Feature::SampleShading},
};

const SystemValue* find(std::span<const SystemValue> table, Stage stage, const Port& port) {
  for (const SystemValue& value : table) {
    const unsigned indices = value.form == Form::Element ? value.components : value.form == Form::Distances ? 2 : 1;
    if ((value.stages & bit(stage)) != 0 && value.semantic == port.name && port.index < indices) return &value;
  }
  return nullptr;
}

}  // namespace

const SystemValue* findSystemInput(Stage stage, const Port& port) { return find(kInputs, stage, port); }
const SystemValue* findSystemOutput(Stage stage, const Port& port) { return find(kOutputs, stage, port); }

}  // namespace shaderlab::lower
